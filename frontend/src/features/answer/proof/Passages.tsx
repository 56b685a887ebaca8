import { FileText } from "lucide-react";
import type { Schemas } from "@/api";
import type { Run } from "@/features/runs/queries";
import { useStrings } from "@/i18n";
import { Muted, Quote, Stack } from "@/ui";
import { SourceHeading } from "../Sources";
import styles from "./proof.module.css";
import { pageReference, type Statement } from "./statements";
import { text } from "./strings";

export interface OpenedPage {
  document: Schemas["AttachedDocument"];
  page: number;
  passage?: string;
}

interface PassagesProps {
  run: Run;
  statement: Statement;
  onOpen: (page: OpenedPage) => void;
}

/** What a statement was judged on, word for word, under the source or the page that holds it. */
export function Passages({ run, statement: { passages, judge }, onOpen }: PassagesProps) {
  const t = useStrings(text);
  const origin = (reference: string, passage?: string) => {
    const source = run.sources.find(({ id }) => id === reference);
    if (source) return <SourceHeading source={source} passage={passage} />;
    const place = pageReference(reference);
    const document = run.documents.find(({ label }) => label === place?.label);
    if (!place || !document) return <strong>{reference === "question" ? t.question : reference}</strong>;
    if (run.read_only) return <strong>{t.page(document.name, place.page)}</strong>;
    return (
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.page}
        onClick={() => onOpen({ document, page: place.page, passage })}
      >
        <FileText aria-hidden /> {t.page(document.name, place.page)}
      </button>
    );
  };
  return [...new Set(passages.map(({ reference }) => reference))].map((reference) => {
    const quotes = passages.filter((passage) => passage.reference === reference && passage.text);
    return (
      <Stack key={reference} gap={2} className={styles.passages}>
        {origin(reference, quotes[0]?.text)}
        {judge !== "checker" && quotes.length > 0 && <Muted small>{t.closest}</Muted>}
        {quotes.map((quote, position) => (
          <Quote key={position}>{quote.text}</Quote>
        ))}
      </Stack>
    );
  });
}
