import clsx from "clsx";
import { X } from "lucide-react";
import type { KeyboardEvent, PointerEvent, ReactNode } from "react";
import { common, strings, useStrings } from "@/i18n";
import { useMediaQuery } from "@/lib/hooks";
import { type Remembered, useRemembered } from "@/lib/remembered";
import { IconButton } from "./Button";
import { Sheet } from "./Dialog";
import styles from "./SidePanel.module.css";

const KEY_STEP_PIXELS = 24;

const text = strings({
  en: { width: (what: string) => `Width: ${what}` },
  fr: { width: (what) => `Largeur : ${what}` },
});

interface HandleProps {
  /** The name of the panel that it sizes. */
  label: string;
  edge: "left" | "right";
  width: Remembered<number>;
  min: number;
  max: number;
}

/** The draggable edge of its parent. It also answers to the arrow keys. */
export function ResizeHandle({ label, edge, width, min, max }: HandleProps) {
  const t = useStrings(text);
  const [pixels, setPixels] = useRemembered(width);
  const resize = (wanted: number) => setPixels(Math.round(Math.min(Math.max(wanted, min), max)));
  const drag = ({ currentTarget, pointerId, clientX }: PointerEvent<HTMLElement>) => {
    const panel = currentTarget.parentElement?.getBoundingClientRect();
    if (!panel || !currentTarget.hasPointerCapture(pointerId)) return;
    resize(edge === "right" ? clientX - panel.left : panel.right - clientX);
  };
  const step = ({ key }: KeyboardEvent) => {
    const rightwards = { ArrowRight: KEY_STEP_PIXELS, ArrowLeft: -KEY_STEP_PIXELS }[key];
    if (rightwards) resize(pixels + (edge === "right" ? rightwards : -rightwards));
  };
  return (
    <div
      className={clsx(styles.handle, styles[edge])}
      role="separator"
      tabIndex={0}
      aria-orientation="vertical"
      aria-label={t.width(label)}
      aria-valuenow={pixels}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onKeyDown={step}
    />
  );
}

export function useRoomForPanel(): boolean {
  return useMediaQuery("(min-width: 68rem)");
}

interface SidePanelProps {
  title: string;
  width: Remembered<number>;
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A resizable panel to the right of a page; on a narrow screen it lies over the page. */
export function SidePanel({ title, width, actions, onClose, children }: SidePanelProps) {
  const t = useStrings(common);
  const [pixels] = useRemembered(width);
  const content = (
    <>
      <div className={styles.header}>
        <h2>{title}</h2>
        {actions}
        <IconButton icon={X} label={t.close} size="small" onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
    </>
  );
  return useRoomForPanel() ? (
    <section className={styles.panel} aria-label={title} style={{ width: pixels }}>
      {content}
      <ResizeHandle label={title} edge="left" width={width} min={340} max={1000} />
    </section>
  ) : (
    <Sheet label={title} side="right" onClose={onClose}>
      {content}
    </Sheet>
  );
}
