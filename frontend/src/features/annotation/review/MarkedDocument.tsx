import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStrings } from "@/i18n";
import { Button, IconButton, Loaded, Muted, Row, Select, Stack } from "@/ui";
import { AnnotationCard } from "./AnnotationCard";
import { MarkedPage } from "./MarkedPage";
import { type Annotation, type Review, usePageText, type Verdict } from "./queries";
import styles from "./review.module.css";
import { byPage } from "./segments";
import { text } from "./strings";

interface Props {
  review: Review;
  annotations: Annotation[];
  filters: ReactNode;
  onRate: (id: string, verdict: Verdict | null) => void;
}

/** One page at a time, its annotations beside it. */
export function MarkedDocument({
  review: { markup, ratings, page_count },
  annotations,
  filters,
  onRate,
}: Props) {
  const t = useStrings(text);
  const [page, setPage] = useState(markup.annotations[0]?.page ?? 1);
  const [selected, setSelected] = useState<string | null>(null);
  const pageText = usePageText(markup.document_id, page);
  const pages = byPage(annotations);
  const here = pages.get(page) ?? [];
  const listed = [...new Set([...pages.keys(), page])].sort((a, b) => a - b);
  const following = listed.find((number) => number > page);
  const agents = markup.agents.map(({ name }) => name);
  return (
    <Stack gap={3} className={styles.document}>
      <Row justify="space-between" gap={3}>
        <Row gap={1}>
          <IconButton
            icon={ChevronLeft}
            label={t.previous}
            disabled={page === 1}
            onClick={() => setPage(page - 1)}
          />
          <Select
            label={t.page}
            hideLabel
            value={String(page)}
            onChange={(number) => setPage(Number(number))}
            options={listed.map((n) => ({
              value: String(n),
              label: t.pageOption(n, pages.get(n)?.length ?? 0),
            }))}
          />
          <IconButton
            icon={ChevronRight}
            label={t.next}
            disabled={page >= page_count}
            onClick={() => setPage(page + 1)}
          />
        </Row>
        {filters}
      </Row>
      <div key={page} className={styles.panes}>
        <div role="group" aria-label={t.pageText(page)} tabIndex={0} className={styles.page}>
          <Loaded query={pageText}>
            {({ text }) => (
              <MarkedPage
                {...{ text, page, agents, selected }}
                annotations={here}
                verdicts={ratings.verdicts}
                onSelect={setSelected}
              />
            )}
          </Loaded>
        </div>
        <div role="group" aria-label={t.pageAnnotations(page)} className={styles.cards}>
          {here.map((annotation) => (
            <AnnotationCard
              key={annotation.id}
              {...{ annotation, agents }}
              verdict={ratings.verdicts[annotation.id]}
              isSelected={annotation.id === selected}
              onSelect={() => setSelected(annotation.id)}
              onRate={(verdict) => onRate(annotation.id, verdict)}
            />
          ))}
          {here.length === 0 && <Muted>{t.noneHere}</Muted>}
          {following && <Button onClick={() => setPage(following)}>{t.nextAnnotated(following)}</Button>}
        </div>
      </div>
    </Stack>
  );
}
