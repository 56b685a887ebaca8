import type { Token, Tokens } from "marked";
import { createElement, Fragment, type ReactNode } from "react";
import { strings, useStrings } from "@/i18n";
import { ExternalLink } from "./ExternalLink";
import { Formula } from "./Formula";
import { safeHref } from "./links";
import styles from "./Markdown.module.css";
import type { Citation, Leaf, Node } from "./parse";
import { decorate, type Span } from "./spans";

const MAX_DEPTH = 24;
const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  "#39": "'",
  nbsp: "\u00a0",
};

const text = strings({ en: { unchecked: "unchecked link" }, fr: { unchecked: "lien non vérifié" } });

export interface Options {
  /** Without it a citation stays as it was written. */
  citation?: (citation: Citation) => ReactNode;
  /** Addresses that code has checked. Any other link is labelled as unchecked. */
  checkedLinks?: ReadonlySet<string | undefined>;
  /** Where two overlap, the later one wraps the earlier. */
  spans?: readonly Span[];
}

export function render(node: Leaf, options: Options, depth = 0): ReactNode {
  if (node.offset === undefined || !options.spans?.length) return element(node, options, depth);
  const whole = node.type === "text" ? undefined : element(node, options, depth);
  return decorate(node.raw, node.offset, options.spans, whole, plainText);
}

function element(node: Node, options: Options, depth: number): ReactNode {
  if (depth > MAX_DEPTH) return node.raw;
  const all = (tokens: Token[]) =>
    tokens.map((token, position) => (
      <Fragment key={position}>{render(token as Node, options, depth + 1)}</Fragment>
    ));
  switch (node.type) {
    case "space":
      return null;
    case "text":
      return node.tokens ? all(node.tokens) : plainText(node.text);
    case "escape":
      return node.text;
    case "paragraph":
      return <p>{all(node.tokens)}</p>;
    case "heading":
      // The page owns the first two levels.
      return createElement(`h${Math.min(Math.max(node.depth + 1, 3), 6)}`, null, all(node.tokens));
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return createElement(node.type, null, all(node.tokens));
    case "br":
    case "hr":
      return createElement(node.type);
    case "list":
      return node.ordered ? <ol start={node.start || 0}>{all(node.items)}</ol> : <ul>{all(node.items)}</ul>;
    case "list_item":
      return <li>{all(node.tokens)}</li>;
    case "checkbox":
      return node.checked ? "☑ " : "☐ ";
    case "codespan":
      return <code>{node.text}</code>;
    case "code":
      return <pre tabIndex={0}>{node.text}</pre>;
    case "table":
      return table(node, all);
    case "link":
    case "image":
      return (
        <Link href={node.href} options={options}>
          {node.type === "link" ? all(node.tokens) : node.text || node.href}
        </Link>
      );
    case "math":
      return <Formula tex={node.tex} display={node.display} />;
    case "citation":
      return citation(node, options);
    default:
      return node.raw;
  }
}

/** A line may break after a button, which would leave the sentence's full stop alone on the next. */
function citation(node: Extract<Node, { type: "citation" }>, options: Options): ReactNode {
  const mark = options.citation?.(node);
  if (!mark) return node.raw;
  return (
    <span className={styles.cited}>
      {mark}
      {node.punctuation}
    </span>
  );
}

function plainText(written: string): string {
  return written.replace(/&(#?\w+);/g, decode);
}

function decode(entity: string, name: string): string {
  return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? entity) : entity;
}

function table({ header, rows }: Tokens.Table, all: (tokens: Token[]) => ReactNode): ReactNode {
  const cells = (row: Tokens.TableCell[], tag: "th" | "td") =>
    row.map((cell, key) => createElement(tag, { key, "data-align": cell.align }, all(cell.tokens)));
  return (
    <div className={styles.table} tabIndex={0}>
      <table>
        <thead>
          <tr>{cells(header, "th")}</tr>
        </thead>
        <tbody>
          {rows.map((row, position) => (
            <tr key={position}>{cells(row, "td")}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Link({ href, options, children }: { href: string; options: Options; children: ReactNode }) {
  const t = useStrings(text);
  const safe = safeHref(href);
  return (
    <>
      <ExternalLink href={href}>{children}</ExternalLink>
      {safe && !options.checkedLinks?.has(safe) && <span className={styles.unchecked}>{t.unchecked}</span>}
    </>
  );
}
