import { Fragment, type ReactNode } from "react";
import { leavesOf, type Node } from "./parse";

/** A stretch of the Markdown source, which may cross emphasis, links and the cells of a row. */
export interface Span {
  start: number;
  end: number;
  /** Called for each piece of the stretch. `whole` is true for a link, a citation or a formula. */
  wrap: (piece: ReactNode, whole: boolean) => ReactNode;
  /** Shown once, after its last piece. */
  after?: ReactNode;
}

/** The spans that touch a block, each made to end where the last thing that shows of it ends. */
export function fitted(spans: readonly Span[], block: Node): Span[] {
  const leaves = leavesOf([block]).flatMap(({ type, offset, raw }) =>
    offset === undefined || type === "br" ? [] : [{ type, start: offset, end: offset + raw.length }],
  );
  const [first = 0, last = 0] = [leaves[0]?.start, leaves.at(-1)?.end];
  return spans
    .filter(({ start, end }) => start < last && end > first)
    .flatMap((span) => {
      const leaf = leaves.findLast(({ start, end }) => start < span.end && end > span.start);
      if (!leaf) return [];
      return { ...span, end: leaf.type === "text" ? Math.min(span.end, leaf.end) : leaf.end };
    });
}

/** Text is cut wherever a span starts or ends. Anything else is given as `whole`, and is never cut. */
export function decorate(
  raw: string,
  offset: number,
  spans: readonly Span[],
  whole: ReactNode,
  show: (text: string) => string,
): ReactNode {
  const limit = offset + raw.length;
  const touching = spans.filter(({ start, end }) => start < limit && end > offset);
  const inside = whole ? [] : touching.flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([...inside.filter((cut) => cut > offset && cut < limit), limit])].sort(
    (a, b) => a - b,
  );
  return cuts.map((to, position) => {
    const from = cuts[position - 1] ?? offset;
    const over = touching.filter(({ start, end }) => start < to && end > from);
    const piece = whole ?? show(raw.slice(from - offset, to - offset));
    return (
      <Fragment key={from}>
        {over.reduce<ReactNode>((inner, { wrap }) => wrap(inner, Boolean(whole)), piece)}
        {over.map(({ end, after }, rank) => end === to && <Fragment key={rank}>{after}</Fragment>)}
      </Fragment>
    );
  });
}
