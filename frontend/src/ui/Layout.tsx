import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import { useDocumentTitle } from "@/lib/hooks";
import styles from "./Layout.module.css";

type Box = ComponentProps<"div"> & { gap?: 1 | 2 | 3 | 4 | 5 | 6 };

export function Stack({ gap = 4, className, ...rest }: Box) {
  return <div className={clsx(styles.stack, className)} style={{ gap: `var(--space-${gap})` }} {...rest} />;
}

type RowProps = Box & {
  justify?: "start" | "end" | "center" | "space-between";
  align?: "start" | "center" | "end";
};

/** Wraps when it runs out of width. */
export function Row({ gap = 2, justify, align = "center", className, ...rest }: RowProps) {
  const style = { gap: `var(--space-${gap})`, justifyContent: justify, alignItems: align };
  return <div className={clsx(styles.row, className)} style={style} {...rest} />;
}

/** As many equal columns as fit, each at least `minRem` wide. */
export function Grid({ gap = 4, minRem = 15, className, ...rest }: Box & { minRem?: number }) {
  const columns = `repeat(auto-fit, minmax(min(${minRem}rem, 100%), 1fr))`;
  const style = { gap: `var(--space-${gap})`, gridTemplateColumns: columns };
  return <div className={clsx(styles.grid, className)} style={style} {...rest} />;
}

export function Card({ className, ...rest }: ComponentProps<"div">) {
  return <div className={clsx(styles.card, className)} {...rest} />;
}

interface Titled {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A scrolling page with its `h1`; it also names the browser's tab. */
export function Page({ title, description, actions, narrow, children }: Titled & { narrow?: boolean }) {
  useDocumentTitle(title);
  return (
    <div className={styles.scroller}>
      <Stack gap={5} className={clsx(styles.page, narrow && styles.narrow)}>
        <Heading description={description} actions={actions}>
          <h1 className={styles.pageTitle}>{title}</h1>
        </Heading>
        {children}
      </Stack>
    </div>
  );
}

export function Section({ title, description, actions, card, children }: Titled & { card?: boolean }) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx(styles.section, card && styles.card)}>
      <Heading description={description} actions={actions}>
        <h2 id={id} className={styles.sectionTitle}>
          {title}
        </h2>
      </Heading>
      {children}
    </section>
  );
}

function Heading({ description, actions, children }: Omit<Titled, "title">) {
  return (
    <Row justify="space-between" align="start" gap={3}>
      <Stack gap={1} className={styles.heading}>
        {children}
        {description && <p className={styles.description}>{description}</p>}
      </Stack>
      {actions && <Row>{actions}</Row>}
    </Row>
  );
}

/** One card in the middle of the screen, for signing in and the like. */
export function CenteredPage({ title, description, children }: Omit<Titled, "actions">) {
  useDocumentTitle(title);
  return (
    <div className={clsx(styles.scroller, styles.centered)}>
      <Card className={styles.lone}>
        <Stack gap={5}>
          <Stack gap={2}>
            <h1 className={styles.pageTitle}>{title}</h1>
            {description && <p className={styles.description}>{description}</p>}
          </Stack>
          {children}
        </Stack>
      </Card>
    </div>
  );
}
