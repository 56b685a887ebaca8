import type { Schemas } from "@/api";
import type { Run } from "@/features/runs/queries";
import { useMessage, useStrings } from "@/i18n";
import { Callout, Disclosure, Muted } from "@/ui";
import styles from "./Answer.module.css";
import { saidOnce } from "./layout";
import { text } from "./strings";

function ofKind(run: Run, kind: Schemas["Diagnostic"]["kind"]) {
  return run.diagnostics.filter(
    (diagnostic) => diagnostic.kind === kind && diagnostic.message !== run.failure?.message,
  );
}

export function Reservations({ run }: { run: Run }) {
  const t = useStrings(text);
  const reservations = saidOnce(ofKind(run, "reservation"));
  if (reservations.length === 0) return null;
  // On a phone, a list of them would push the whole answer off the screen.
  if (reservations.length > 1 && run.answer !== null && matchMedia("(max-width: 32rem)").matches) {
    return (
      <details className={styles.folded} data-tone="warning">
        <summary>{t.reservations(reservations.length)}</summary>
        <Messages diagnostics={reservations} />
      </details>
    );
  }
  return (
    <Callout tone="warning" title={t.reservations(reservations.length)}>
      <Messages diagnostics={reservations} />
    </Callout>
  );
}

export function Notes({ run }: { run: Run }) {
  const t = useStrings(text);
  const notes = ofKind(run, "info");
  if (notes.length === 0) return null;
  return (
    <Disclosure summary={<Muted small>{t.notes(notes.length)}</Muted>}>
      <Messages diagnostics={notes} />
    </Disclosure>
  );
}

function Messages({ diagnostics }: { diagnostics: Schemas["Diagnostic"][] }) {
  const message = useMessage();
  return (
    <ul role={diagnostics.length === 1 ? "list" : undefined}>
      {diagnostics.map((diagnostic, position) => (
        <li key={position}>{message(diagnostic)}</li>
      ))}
    </ul>
  );
}
