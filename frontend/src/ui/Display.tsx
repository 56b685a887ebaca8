import clsx from "clsx";
import { ChevronRight, CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import styles from "./Display.module.css";
import type { Tone } from "./tone";

export function Muted({ small, className, ...rest }: ComponentProps<"span"> & { small?: boolean }) {
  return <span className={clsx(styles.muted, small && styles.small, className)} {...rest} />;
}

type BadgeProps = ComponentProps<"span"> & { tone?: Tone; icon?: LucideIcon };

export function Badge({ tone = "neutral", icon: Icon, children, ...rest }: BadgeProps) {
  return (
    <span className={styles.badge} data-tone={tone} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  );
}

const CALLOUT_ICONS = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

type CalloutProps = ComponentProps<"div"> & { tone?: Tone; title?: string; action?: ReactNode };

export function Callout({ tone = "accent", title, action, children, ...rest }: CalloutProps) {
  const Icon = CALLOUT_ICONS[tone];
  return (
    <div className={styles.callout} data-tone={tone} {...rest}>
      <Icon aria-hidden />
      <div className={styles.message}>
        <div>
          {title && <p className={styles.calloutTitle}>{title}</p>}
          {children}
        </div>
        {action}
      </div>
    </div>
  );
}

/** A headline figure. */
export function Stat({ label, value, hint }: { label: string; value: ReactNode; hint?: ReactNode }) {
  return (
    <div className={styles.stat}>
      <Muted small>{label}</Muted>
      <span className={styles.figure}>{value}</span>
      {hint && <Muted small>{hint}</Muted>}
    </div>
  );
}

/** Labelled values. A row whose value is null or false is left out. */
export function Facts({ rows }: { rows: [label: string, value: ReactNode][] }) {
  return (
    <dl className={styles.facts}>
      {rows
        .filter(([, value]) => value != null && value !== false)
        .map(([label, value], position) => (
          <div key={position}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

interface DisclosureProps {
  summary: ReactNode;
  defaultOpen?: boolean;
  children: ReactNode;
}

/** A folded block, whose content is only rendered while it is open. */
export function Disclosure({ summary, defaultOpen = false, children }: DisclosureProps) {
  const [open, setOpen] = useState(defaultOpen);
  return (
    <details
      className={styles.disclosure}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <ChevronRight aria-hidden />
        {summary}
      </summary>
      {open && <div className={styles.folded}>{children}</div>}
    </details>
  );
}

/** Raw text, such as a prompt or a model's reply, in a scrolling box. */
export function CodeBlock({ label, children }: { label: string; children: string }) {
  return (
    <pre className={styles.code} role="group" aria-label={label} tabIndex={0}>
      {children}
    </pre>
  );
}

export function Quote({ children }: { children: ReactNode }) {
  return <blockquote className={styles.quote}>{children}</blockquote>;
}
