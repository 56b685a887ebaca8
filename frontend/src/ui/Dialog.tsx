import { Dialog as BaseDialog } from "@base-ui/react/dialog";
import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { common, useStrings } from "@/i18n";
import { Button } from "./Button";
import styles from "./Dialog.module.css";
import { Row, Stack } from "./Layout";
import { ErrorMessage } from "./States";

const FILLED_IN = "form, textarea, select, input:not([type=search], [type=radio], [type=file])";

interface DialogProps {
  title: string;
  description?: ReactNode;
  size?: "small" | "medium" | "large";
  role?: "dialog" | "alertdialog";
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered, so whatever it holds starts afresh each time. */
export function Dialog({
  title,
  description,
  size = "medium",
  role = "dialog",
  onClose,
  children,
}: DialogProps) {
  const t = useStrings(common);
  return (
    <Modal role={role} className={clsx(styles.dialog, styles[size])} onClose={onClose}>
      <div className={styles.header}>
        <BaseDialog.Title className={styles.title}>{title}</BaseDialog.Title>
        {description && (
          <BaseDialog.Description className={styles.description}>{description}</BaseDialog.Description>
        )}
      </div>
      <div className={styles.body}>{children}</div>
      <Button
        variant="ghost"
        size="small"
        icon={X}
        aria-label={t.close}
        className={styles.close}
        onClick={onClose}
      />
    </Modal>
  );
}

interface SheetProps {
  label: string;
  side: "left" | "right";
  onClose: () => void;
  children: ReactNode;
}

/** A panel laid over the page, where the screen is too narrow to hold it alongside. */
export function Sheet({ label, side, onClose, children }: SheetProps) {
  return (
    <Modal aria-label={label} className={clsx(styles.sheet, styles[side])} onClose={onClose}>
      {children}
    </Modal>
  );
}

/** A click outside closes it, unless it holds something to fill in: a slip of the mouse would lose that. */
function Modal({ onClose, ...popup }: BaseDialog.Popup.Props & { onClose: () => void }) {
  const frame = useRef<HTMLDivElement>(null);
  const close = (_: boolean, { reason }: BaseDialog.Root.ChangeEventDetails) => {
    if (reason === "escape-key" || !frame.current?.querySelector(FILLED_IN)) onClose();
  };
  return (
    <BaseDialog.Root open onOpenChange={close}>
      <BaseDialog.Portal>
        <BaseDialog.Backdrop forceRender className={styles.backdrop} />
        <BaseDialog.Popup ref={frame} {...popup} />
      </BaseDialog.Portal>
    </BaseDialog.Root>
  );
}

interface ConfirmProps {
  title: string;
  confirmLabel: string;
  danger?: boolean;
  busy?: boolean;
  error?: Error | null;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog({ title, confirmLabel, danger, busy, error, ...rest }: ConfirmProps) {
  const t = useStrings(common);
  return (
    <Dialog role="alertdialog" size="small" title={title} onClose={rest.onClose}>
      <Stack>
        {rest.children}
        <ErrorMessage error={error} />
        <Row justify="end">
          <Button onClick={rest.onClose}>{t.cancel}</Button>
          <Button variant={danger ? "danger" : "primary"} busy={busy} onClick={rest.onConfirm}>
            {confirmLabel}
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}

interface DialogButtonsProps {
  /** "Save" by default. */
  submitLabel?: string;
  busy: boolean;
  disabled?: boolean;
  onCancel: () => void;
}

/** The last row of a form in a dialog. */
export function DialogButtons({ submitLabel, busy, disabled, onCancel }: DialogButtonsProps) {
  const t = useStrings(common);
  return (
    <Row justify="end">
      <Button onClick={onCancel}>{t.cancel}</Button>
      <Button type="submit" variant="primary" busy={busy} disabled={disabled}>
        {submitLabel ?? t.save}
      </Button>
    </Row>
  );
}
