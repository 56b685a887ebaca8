import { useMemo, useState } from "react";
import type { Run } from "@/features/runs/queries";
import { useStrings } from "@/i18n";
import { Markdown } from "@/markdown";
import { Disclosure, Muted } from "@/ui";
import styles from "./Answer.module.css";
import { conclusionStart, needsContents } from "./layout";
import { markdownOptions } from "./markdownOptions";
import { text } from "./strings";

/** The checked text. A council's ends on its conclusion, which a reader wants first. */
export function AnswerText({ run }: { run: Run }) {
  const answer = run.answer ?? "";
  const cut = run.council?.verdict ? conclusionStart(answer) : answer.length;
  const options = useMemo(() => markdownOptions(run, 0), [run]);
  const conclusionOptions = useMemo(() => markdownOptions(run, cut), [run, cut]);
  const [body, setBody] = useState<HTMLElement | null>(null);
  const t = useStrings(text);
  return (
    <>
      {cut < answer.length && (
        <div className={styles.conclusion} role="group" aria-label={t.conclusion}>
          <Markdown text={answer.slice(cut)} options={conclusionOptions} />
        </div>
      )}
      {needsContents(answer) && (
        <Disclosure summary={<Muted small>{t.contents}</Muted>}>{body && <Contents of={body} />}</Disclosure>
      )}
      <div ref={setBody}>
        <Markdown text={answer.slice(0, cut)} options={options} />
      </div>
    </>
  );
}

function Contents({ of: body }: { of: HTMLElement }) {
  const reveal = (heading: HTMLElement) => {
    heading.setAttribute("tabindex", "-1");
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  };
  return (
    <ul role="list" className={styles.contents}>
      {[...body.querySelectorAll<HTMLElement>("h3, h4")].map((heading, position) => (
        <li key={position} data-level={heading.localName}>
          <button type="button" onClick={() => reveal(heading)}>
            {heading.innerText}
          </button>
        </li>
      ))}
    </ul>
  );
}
