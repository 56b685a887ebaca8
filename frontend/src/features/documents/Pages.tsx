import { ScanText } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import type { Schemas } from "@/api";
import { useStrings } from "@/i18n";
import { Callout, Empty, Quote } from "@/ui";
import styles from "./DocumentViewer.module.css";
import { blocksOf, boxesOf, pieces, textOf } from "./layout";
import { locate, matches, type Span } from "./locate";
import type { Drawn } from "./queries";
import { text } from "./strings";

const PROSE = /^[^.]*$|\.(pdf|docx?|rtf|xls[xm]|pptx|od[tsp]|eml|msg|html?|[ct]sv|te?xt|png|jpe?g|tiff?)$/i;

/** What to mark on a page: the passages of a proof, or the words of a search. */
export interface Wanted {
  passages: readonly string[];
  query?: string;
}

function marksOf(page: string, { passages, query }: Wanted) {
  const found = passages.map((passage) => locate(page, passage));
  return {
    marks: query ? matches(page, query) : found.flat(),
    unplaced: passages.filter((_, rank) => found[rank]?.length === 0),
  };
}

/** Brings the first mark into view whenever `shown` changes. */
function useRevealed(shown: unknown) {
  const holder = useRef<HTMLDivElement>(null);
  const key = JSON.stringify(shown);
  useEffect(() => {
    holder.current?.querySelector("mark")?.scrollIntoView({ block: "center", inline: "nearest" });
  }, [key]);
  return holder;
}

function Unplaced({ passages }: { passages: readonly string[] }) {
  const t = useStrings(text);
  return passages.map((passage) => (
    <Callout key={passage} tone="warning" title={t.unplaced}>
      <Quote>{passage}</Quote>
    </Callout>
  ));
}

interface ImageProps {
  drawn: Drawn;
  label: string;
  wanted: Wanted;
  enlarged: boolean;
}

export function PageImage({ drawn: { bitmap, words }, label, wanted, enlarged }: ImageProps) {
  const { marks, unplaced } = marksOf(textOf(words), wanted);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => canvas.current?.getContext("2d")?.drawImage(bitmap, 0, 0), [bitmap]);
  const share = (value: number) => `${100 * value}%`;
  return (
    <>
      <Unplaced passages={unplaced} />
      <div
        ref={useRevealed([marks, enlarged])}
        className={styles.image}
        data-enlarged={enlarged || undefined}
      >
        <canvas ref={canvas} width={bitmap.width} height={bitmap.height} role="img" aria-label={label} />
        {boxesOf(words, marks).map(({ text, left, top, right, bottom }, rank) => (
          <mark
            key={rank}
            style={{
              left: share(left),
              top: share(top),
              width: share(right - left),
              height: share(bottom - top),
            }}
          >
            <span className="visually-hidden">{text}</span>
          </mark>
        ))}
      </div>
    </>
  );
}

export function PageText({
  name,
  page,
  wanted,
}: {
  name: string;
  page: Schemas["DocumentPage"];
  wanted: Wanted;
}) {
  const t = useStrings(text);
  const { marks, unplaced } = marksOf(page.text, wanted);
  const holder = useRevealed(marks);
  const blocks = useMemo(() => blocksOf(page.text, page.headings, /\.csv$/i.test(name)), [page, name]);
  const words = (span: Span) =>
    pieces(span, marks).map(({ start, end, marked }) =>
      marked ? <mark key={start}>{page.text.slice(start, end)}</mark> : page.text.slice(start, end),
    );
  const structured = () =>
    blocks.map((block, rank) => {
      if (block.kind === "table") return <Cells key={rank} rows={block.rows.map((row) => row.map(words))} />;
      const Tag = block.kind !== "heading" ? "p" : block.level > 1 ? "h4" : "h3";
      return (
        <Tag key={rank} data-kind={block.kind}>
          {words(block.span)}
        </Tag>
      );
    });
  if (!page.text.trim()) return <Empty icon={ScanText} title={t.blank} />;
  return (
    <>
      <Unplaced passages={unplaced} />
      <div ref={holder} className={styles.text}>
        {PROSE.test(name) ? structured() : <pre>{words({ start: 0, end: page.text.length })}</pre>}
      </div>
    </>
  );
}

function Cells({ rows }: { rows: ReactNode[][] }) {
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, rank) => rank);
  return (
    <table>
      <tbody>
        {rows.map((row, rank) => (
          <tr key={rank}>
            {columns.map((column) => (
              <td key={column}>{row[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
