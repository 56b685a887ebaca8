import { useEffect, useRef } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { Composer } from "@/features/composer/Composer";
import { BLANK, type Draft, draftOf } from "@/features/composer/draft";
import { useStartRun } from "@/features/runs/queries";
import { useStrings, vocabulary } from "@/i18n";
import { useDocumentTitle } from "@/lib/hooks";
import { useRemembered } from "@/lib/remembered";
import styles from "./Conversation.module.css";
import { Home } from "./Home";
import { addToConversation } from "./queries";
import { text } from "./strings";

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
    <Home ref={opening}>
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
    </Home>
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
      mode:
        Object.hasOwn(vocabulary.en.mode, mode) && mode !== "check" ? (mode as Draft["mode"]) : draft.mode,
    });
    setParameters({}, { replace: true });
  }, [parameters, setParameters]);
}
