import { Menu as BaseMenu } from "@base-ui/react/menu";
import { Popover as BasePopover } from "@base-ui/react/popover";
import { Tooltip as BaseTooltip } from "@base-ui/react/tooltip";
import clsx from "clsx";
import { Check, type LucideIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { common, useStrings } from "@/i18n";
import styles from "./Popups.module.css";

export function Tooltip({ text, children }: { text: string; children: ReactElement }) {
  return (
    <BaseTooltip.Root>
      <BaseTooltip.Trigger render={children} />
      <BaseTooltip.Portal>
        <BaseTooltip.Positioner sideOffset={6} className={styles.positioner}>
          <BaseTooltip.Popup className={styles.tooltip}>{text}</BaseTooltip.Popup>
        </BaseTooltip.Positioner>
      </BaseTooltip.Portal>
    </BaseTooltip.Root>
  );
}

interface Anchored {
  /** A button. */
  trigger: ReactElement;
  side?: "top" | "bottom";
  align?: "start" | "center" | "end";
  children: ReactNode;
}

type PopoverProps = Anchored & { label: string; openOnHover?: boolean };

export function Popover({ trigger, label, side, align = "start", openOnHover, children }: PopoverProps) {
  return (
    <BasePopover.Root>
      <BasePopover.Trigger render={trigger} openOnHover={openOnHover} />
      <BasePopover.Portal>
        <BasePopover.Positioner {...placement} side={side} align={align}>
          <BasePopover.Popup aria-label={label} className={clsx(styles.popup, styles.popover)}>
            {children}
          </BasePopover.Popup>
        </BasePopover.Positioner>
      </BasePopover.Portal>
    </BasePopover.Root>
  );
}

interface AnchoredPopoverProps extends Pick<BasePopover.Popup.Props, "onKeyDown" | "children"> {
  label: string;
  /** It may change while the popover is open. Escape gives it the focus. */
  anchor: HTMLElement;
  /** A selector for the buttons that move the popover, and so must not close it. */
  movers: string;
  onClose: () => void;
}

/** One popover for many buttons. It is open for as long as it is rendered. */
export function AnchoredPopover({ label, anchor, movers, onClose, ...popup }: AnchoredPopoverProps) {
  const frame = useRef<HTMLDivElement>(null);
  const close = (_: boolean, { event, reason }: BasePopover.Root.ChangeEventDetails) => {
    const target = event instanceof FocusEvent ? event.relatedTarget : event.target;
    if (reason !== "escape-key" && target instanceof Element && target.closest(movers)) return;
    if (reason === "escape-key") anchor.focus();
    onClose();
  };
  useEffect(() => frame.current?.focus({ preventScroll: true }), [anchor]);
  return (
    <BasePopover.Root open onOpenChange={close}>
      <BasePopover.Portal>
        <BasePopover.Positioner
          {...placement}
          anchor={anchor}
          collisionAvoidance={{ fallbackAxisSide: "none" }}
        >
          <BasePopover.Popup
            ref={frame}
            initialFocus={frame}
            finalFocus={false}
            aria-label={label}
            className={clsx(styles.popup, styles.popover)}
            {...popup}
          />
        </BasePopover.Positioner>
      </BasePopover.Portal>
    </BasePopover.Root>
  );
}

const placement = { sideOffset: 6, collisionPadding: 8, className: styles.positioner };

/** It opens outside the page's landmarks, so it is given one of its own. */
export function Menu({ trigger, side, align = "start", children }: Anchored) {
  const t = useStrings(common);
  return (
    <BaseMenu.Root>
      <BaseMenu.Trigger render={trigger} />
      <BaseMenu.Portal>
        <BaseMenu.Positioner {...placement} role="region" aria-label={t.menu} side={side} align={align}>
          <BaseMenu.Popup className={clsx(styles.popup, styles.menu)}>{children}</BaseMenu.Popup>
        </BaseMenu.Positioner>
      </BaseMenu.Portal>
    </BaseMenu.Root>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  danger?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, danger, onClick, children }: MenuItemProps) {
  return (
    <BaseMenu.Item className={clsx(styles.item, danger && styles.danger)} onClick={onClick}>
      {Icon && <Icon aria-hidden />}
      {children}
    </BaseMenu.Item>
  );
}

export function MenuSeparator() {
  return <BaseMenu.Separator className={styles.separator} />;
}

interface MenuChoicesProps<T> {
  label: string;
  value: T;
  options: readonly { value: T; label: ReactNode }[];
  onChange: (value: T) => void;
}

export function MenuChoices<T extends string>({ label, value, options, onChange }: MenuChoicesProps<T>) {
  return (
    <BaseMenu.Group>
      <BaseMenu.GroupLabel className={styles.group}>{label}</BaseMenu.GroupLabel>
      <BaseMenu.RadioGroup value={value} onValueChange={onChange}>
        {options.map((option) => (
          <BaseMenu.RadioItem key={option.value} value={option.value} className={styles.item} closeOnClick>
            <span className={styles.choice}>{option.label}</span>
            <Check aria-hidden className={styles.check} />
          </BaseMenu.RadioItem>
        ))}
      </BaseMenu.RadioGroup>
    </BaseMenu.Group>
  );
}
