import { diffLines, diffWordsWithSpace } from "diff";
import { useMemo } from "react";
import type { Schemas } from "@/api";
import { strings, useStrings } from "@/i18n";
import { Markdown } from "@/markdown";
import { Dialog, Diff, Muted, Stack, Tabs } from "@/ui";
import { Reviews } from "./Review";

/** Past this, a comparison word by word gives way to one line by line. */
const WORD_DIFF_MS = 300;

const text = strings({
  en: {
    title: "From draft to final answer",
    changes: "Changes",
    review: "Review",
    draft: "First draft",
    same: "The draft was delivered unchanged.",
    removed: "removed",
    added: "added",
    unchecked: "As first written, before any check.",
  },
  fr: {
    title: "Du brouillon à la réponse finale",
    changes: "Modifications",
    review: "Relecture",
    draft: "Premier jet",
    same: "Le brouillon a été livré sans changement.",
    removed: "retiré",
    added: "ajouté",
    unchecked: "Tel qu’écrit d’abord, avant tout contrôle.",
  },
});

interface ComparisonProps {
  draft: string;
  answer: string;
  rounds: readonly Schemas["Round"][];
  onClose: () => void;
}

export default function Comparison({ draft, answer, rounds, onClose }: ComparisonProps) {
  const t = useStrings(text);
  const firstDraft = (
    <Stack gap={3}>
      <Muted small>{t.unchecked}</Muted>
      <Markdown text={draft} />
    </Stack>
  );
  const tabs = [
    { value: "changes", label: t.changes, content: <Changes draft={draft} answer={answer} /> },
    ...(rounds.length ? [{ value: "review", label: t.review, content: <Reviews rounds={rounds} /> }] : []),
    { value: "draft", label: t.draft, content: firstDraft },
  ];
  return (
    <Dialog size="large" title={t.title} onClose={onClose}>
      <Tabs label={t.title} tabs={tabs} />
    </Dialog>
  );
}

function Changes({ draft, answer }: { draft: string; answer: string }) {
  const t = useStrings(text);
  const changes = useMemo(
    () => diffWordsWithSpace(draft, answer, { timeout: WORD_DIFF_MS }) ?? diffLines(draft, answer),
    [draft, answer],
  );
  if (draft === answer) return <Muted>{t.same}</Muted>;
  return <Diff changes={changes} removedLabel={t.removed} addedLabel={t.added} font="serif" />;
}
