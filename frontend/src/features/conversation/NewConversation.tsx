import { useEffect, useRef } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { Slot } from "@/app";
import { Composer } from "@/features/composer/Composer";
import { BLANK, type Draft, draftOf } from "@/features/composer/draft";
import { useStartRun } from "@/features/runs/queries";
import { useStrings, vocabulary } from "@/i18n";
import { useDocumentTitle } from "@/lib/hooks";
import { useRemembered } from "@/lib/remembered";
import { Logo } from "@/ui";
import styles from "./Conversation.module.css";
import { addToConversation } from "./queries";
import { text } from "./strings";
import { VisitCost } from "./VisitCost";

export function NewConversation() {
  const t = useStrings(text);
  const navigate = useNavigate();
  const draft = draftOf();
  const [typed] = useRemembered(draft);
  const start = useStartRun((run) => {
    addToConversation(run);
    draftOf(run).set({ ...draft.get(), question: "" });
    draft.set(BLANK);
    void navigate(`/c/${run.conversation_id}`);
  });
  const opening = useRef<HTMLDivElement>(null);
  const takeExample = (question: string) => {
    draft.set({ ...typed, question });
    opening.current?.querySelector("textarea")?.focus();
  };
  useDocumentTitle(t.fresh);
  usePrefill();
  return (
    <div className={styles.welcome}>
      <div className={styles.corner}>
        <VisitCost />
      </div>
      <div ref={opening} className={styles.opening}>
        <div className={styles.headline}>
          <Logo size={40} />
          <h1>{t.headline}</h1>
          <p>{t.promise}</p>
        </div>
        <Slot name="welcome" />
        <Composer draft={draft} start={start} />
        <ul hidden={typed.question !== ""} role="list" aria-label={t.examples} className={styles.examples}>
          {t.example.map(({ kind, question }) => (
            <li key={kind}>
              <button type="button" onClick={() => takeExample(question)}>
                <strong>{kind}</strong> {question}
              </button>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** `/?question=…&mode=…` fills the composer, and sends nothing. */
function usePrefill(): void {
  const [parameters, setParameters] = useSearchParams();
  useEffect(() => {
    if (parameters.size === 0) return;
    const draft = draftOf().get();
    const mode = parameters.get("mode") ?? "";
    draftOf().set({
      ...draft,
      question: parameters.get("question") ?? draft.question,
      mode: Object.hasOwn(vocabulary.en.mode, mode) ? (mode as Draft["mode"]) : draft.mode,
    });
    setParameters({}, { replace: true });
  }, [parameters, setParameters]);
}
