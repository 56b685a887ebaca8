import clsx from "clsx";
import { memo } from "react";
import styles from "./Markdown.module.css";
import { decorate, type Span } from "./spans";

interface Line {
  text: string;
  offset: number;
}

/** A text as a person typed it, where a star or a hash is only that. Lines that hold tabs make a table. */
export const TypedText = memo(function TypedText({ text, spans }: { text: string; spans: readonly Span[] }) {
  const blocks = blocksOf(text.replace(/\r\n?/g, "\n"));
  const show = (piece: Line) => decorate(piece.text, piece.offset, spans, undefined, (words) => words);
  return (
    <div className={clsx(styles.prose, styles.typed)}>
      {blocks.map((lines, position) =>
        lines.length === 1 ? (
          <p key={position}>{lines.map(show)}</p>
        ) : (
          <div key={position} className={styles.table} tabIndex={0}>
            <table>
              <tbody>
                {lines.map((row) => (
                  <tr key={row.offset}>
                    {piecesOf(row, /[^\t]+|(?<=^|\t)(?=\t)/g).map((cell) => (
                      <td key={cell.offset}>{show(cell)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        ),
      )}
    </div>
  );
});

function blocksOf(text: string): Line[][] {
  const isRow = (line?: Line) => line !== undefined && /\S\t/.test(line.text);
  const blocks: Line[][] = [];
  for (const line of piecesOf({ text, offset: 0 }, /[^\n]+/g).filter((each) => each.text.trim())) {
    const last = blocks.at(-1);
    if (isRow(line) && isRow(last?.[0])) last?.push(line);
    else blocks.push([line]);
  }
  return blocks;
}

function piecesOf({ text, offset }: Line, pattern: RegExp): Line[] {
  return [...text.matchAll(pattern)].map((match) => ({ text: match[0], offset: offset + match.index }));
}
