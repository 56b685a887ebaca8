import { CloudAlert, Inbox, type LucideIcon, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { common, strings, useStrings } from "@/i18n";
import { Button } from "./Button";
import { Callout } from "./Display";
import { Spinner } from "./Progress";
import styles from "./States.module.css";

const text = strings({
  en: {
    failed: "This could not be loaded",
    stale: "What you see may be out of date",
    reconnecting: "Connection lost. Reconnecting…",
  },
  fr: {
    failed: "La lecture a échoué",
    stale: "Ce qui s’affiche n’est peut-être plus à jour",
    reconnecting: "Connexion perdue. Reconnexion en cours…",
  },
});

export function Loading({ label }: { label?: string }) {
  const t = useStrings(common);
  return (
    <div className={styles.loading} role="status">
      <Spinner />
      {label ?? t.loading}
    </div>
  );
}

interface EmptyProps {
  title: string;
  icon?: LucideIcon;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ title, icon: Icon = Inbox, action, children }: EmptyProps) {
  return (
    <div className={styles.state} data-tone="neutral">
      <Icon aria-hidden />
      <p className={styles.title}>{title}</p>
      {children && <p className={styles.detail}>{children}</p>}
      {action}
    </div>
  );
}

export function Failed({ title, error, onRetry }: { title?: string; error: Error; onRetry: () => void }) {
  const t = useStrings(text);
  return (
    <div className={styles.state} data-tone="danger" role="alert">
      <CloudAlert aria-hidden />
      <p className={styles.title}>{title ?? t.failed}</p>
      <p className={styles.detail}>{error.message}</p>
      <Retry onClick={onRetry} />
    </div>
  );
}

function Retry({ onClick }: { onClick: () => void }) {
  return (
    <Button size="small" icon={RotateCw} onClick={() => onClick()}>
      {useStrings(common).retry}
    </Button>
  );
}

export function Reconnecting() {
  return (
    <p className={styles.reconnecting} role="status">
      <Spinner />
      {useStrings(text).reconnecting}
    </p>
  );
}

/** Why an action failed. It renders nothing while there is no error. */
export function ErrorMessage({ error }: { error: Error | null | undefined }) {
  if (!error) return null;
  return (
    <Callout tone="danger" role="alert">
      {error.message}
    </Callout>
  );
}

interface LoadedProps<T> {
  query: { data: T | undefined; error: Error | null; isFetching: boolean; refetch: () => unknown };
  failedTitle?: string;
  children: (data: T) => ReactNode;
}

/** A query's loading and failed states. A failed refresh keeps the data on screen, under a warning. */
export function Loaded<T>({ query, failedTitle, children }: LoadedProps<T>) {
  const t = useStrings(text);
  const { data, error, isFetching, refetch } = query;
  if (data === undefined) {
    return error && !isFetching ? (
      <Failed title={failedTitle} error={error} onRetry={refetch} />
    ) : (
      <Loading />
    );
  }
  return (
    <>
      {error && (
        <Callout tone="warning" role="alert" title={t.stale} action={<Retry onClick={refetch} />}>
          {error.message}
        </Callout>
      )}
      {children(data)}
    </>
  );
}
