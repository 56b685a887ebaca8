import { useId, useMemo, useState } from "react";
import type { Run } from "@/features/runs/queries";
import { useStrings } from "@/i18n";
import { Markdown } from "@/markdown";
import { Disclosure, Muted } from "@/ui";
import styles from "./Answer.module.css";
import { conclusionStart, needsContents } from "./layout";
import { Inspector } from "./proof/Inspector";
import { markdownOptions, pointsOf } from "./proof/options";
import { statementsOf } from "./proof/statements";
import { text } from "./strings";

/** The checked text. A council's ends on its conclusion, which a reader wants first. */
export function AnswerText({ run }: { run: Run }) {
  const answer = run.answer ?? "";
  const cut = run.council?.verdict ? conclusionStart(answer) : answer.length;
  const id = useId();
  const { points, options, conclusionOptions } = useMemo(() => {
    const statements = statementsOf(run);
    const points = pointsOf(id, answer, statements, run.legal_references);
    const from = (shift: number) => markdownOptions(run, statements, points, shift);
    return { points, options: from(0), conclusionOptions: from(cut) };
  }, [id, run, answer, cut]);
  const [body, setBody] = useState<HTMLElement | null>(null);
  const t = useStrings(text);
  return (
    <Inspector run={run} points={points} tour>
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
    </Inspector>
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
