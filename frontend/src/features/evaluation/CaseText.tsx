import type { ReactNode } from "react";
import { strings, useStrings, vocabulary } from "@/i18n";
import { Muted, Stack } from "@/ui";
import styles from "./Evaluation.module.css";
import { highlight } from "./highlight";
import type { Case } from "./queries";
import { terms } from "./terms";

const text = strings({
  en: { keywords: (groups: string) => `Keywords: ${groups}` },
  fr: { keywords: (groups) => `Mots-clés : ${groups}` },
});

/** A case as the reviewer gets it, with its planted passages marked and its labels underneath. */
export function CaseText({ content }: { content: Case }) {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const v = useStrings(vocabulary);
  const passages = content.defects.flatMap((defect) => defect.passages);
  const answer = (
    <p className={styles.text} lang={content.language}>
      {highlight(content.answer, passages).map((piece, position) =>
        piece.marked ? <mark key={position}>{piece.text}</mark> : piece.text,
      )}
    </p>
  );
  const sources = content.sources.map((source, position) => (
    <div key={position} className={styles.text}>
      <strong>{`[S${position + 1}] ${source.title}`}</strong>
      <p>{source.text}</p>
    </div>
  ));
  const defects = content.defects.map(({ summary, keywords }, position) => (
    <div key={position}>
      <p>{summary}</p>
      {keywords.length > 0 && (
        <Muted small>{t.keywords(keywords.map((group) => `(${group.join(", ")})`).join(" + "))}</Muted>
      )}
    </div>
  ));
  return (
    <Stack>
      <Part title={t.question}>{content.question}</Part>
      <Part title={t.answer}>{answer}</Part>
      {sources.length > 0 && <Part title={t.sources}>{sources}</Part>}
      <Part title={t.expected}>{v.verdict[content.verdict]}</Part>
      {defects.length > 0 && <Part title={t.defects}>{defects}</Part>}
    </Stack>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack gap={1} role="group" aria-label={title}>
      <Muted small>{title}</Muted>
      {children}
    </Stack>
  );
}
