import { Dialog as BaseDialog } from "@base-ui/react/dialog";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { common, useStrings } from "@/i18n";
import { type Remembered, useRemembered } from "@/lib/remembered";
import { Button } from "./Button";
import styles from "./Dock.module.css";
import { ResizeHandle, useRoomForPanel } from "./SidePanel";

const OPENED = "conclave:dock";

interface DockProps {
  title: string;
  width: Remembered<number>;
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A panel for which the whole app makes room, wherever it is opened from. Opening one closes any other. */
export function Dock({ title, width, actions, onClose, children }: DockProps) {
  const t = useStrings(common);
  const beside = useRoomForPanel();
  const [pixels] = useRemembered(width);
  const panel = useRef<HTMLDivElement>(null);
  const giveWay = useEffectEvent(onClose);
  useLayoutEffect(() => {
    document.documentElement.style.setProperty("--dock-width", `min(${pixels}px, 55vw)`);
  }, [pixels]);
  useEffect(() => {
    const listener = () => giveWay();
    dispatchEvent(new Event(OPENED));
    addEventListener(OPENED, listener);
    return () => removeEventListener(OPENED, listener);
  }, []);
  return (
    <BaseDialog.Root open modal={!beside} disablePointerDismissal onOpenChange={onClose}>
      <BaseDialog.Portal>
        <BaseDialog.Popup
          ref={panel}
          initialFocus={panel}
          className={`${styles.dock} screen-only`}
          data-docked={beside || undefined}
        >
          <div className={styles.header}>
            <BaseDialog.Title>{title}</BaseDialog.Title>
            {actions}
            <Button variant="ghost" size="small" icon={X} aria-label={t.close} onClick={onClose} />
          </div>
          {children}
          {beside && <ResizeHandle label={title} edge="left" width={width} min={400} max={1200} />}
        </BaseDialog.Popup>
      </BaseDialog.Portal>
    </BaseDialog.Root>
  );
}
