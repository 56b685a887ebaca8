import { Marked, type MarkedToken, type Token, Tokenizer, type TokenizerExtension } from "marked";
import { type Formula, formulaAt } from "./math";

export interface Citation {
  /** `S2` or `D1 p. 12`. */
  reference: string;
  /** Where it stands in the whole text. It has none inside a link. */
  offset?: number;
}

export type Node =
  | MarkedToken
  | ({ type: "math" } & Formula)
  | ({ type: "citation"; raw: string; punctuation: string } & Citation);

/** `offset` is where it stands in the whole text, if it could be found. */
export type Leaf = Node & { offset?: number };

/** The parser's time is quadratic in the marks of one paragraph; past this many it stays plain text. */
const MAX_MARKS_IN_A_PARAGRAPH = 1000;
const CITATION = /^\[(S\d+|D\d+(?:,? p\.\s?\d+(?:[-–]\d+)?)?)\](?!\(https?:)([.,;]*)/;

const blockMath: TokenizerExtension = {
  name: "math",
  level: "block",
  tokenizer(source) {
    const formula = /^(\$\$|\\\[)/.test(source) ? formulaAt(source) : undefined;
    const endsLine = formula && /^[ \t]*(\n|$)/.test(source.slice(formula.raw.length));
    return endsLine ? { type: "math", ...formula } : undefined;
  },
};

const inlineSyntax: TokenizerExtension = {
  name: "inline",
  level: "inline",
  start: (source) => source.indexOf("$"),
  tokenizer(source, earlier) {
    if (earlier.length === 0 && hasTooManyMarks(source)) return { type: "text", raw: source, text: source };
    const [cited, reference, punctuation] = CITATION.exec(source) ?? [];
    if (cited) return { type: "citation", raw: cited, reference, punctuation };
    const [lineBreak] = /^<br\s?\/?>/i.exec(source) ?? [];
    if (lineBreak) return { type: "br", raw: lineBreak };
    const formula = /^[$\\]/.test(source) ? formulaAt(source, earlier.at(-1)?.raw.slice(-2)) : undefined;
    return formula && { type: "math", ...formula };
  },
};

function hasTooManyMarks(source: string): boolean {
  return (source.match(/[*_~[<`]/g)?.length ?? 0) > MAX_MARKS_IN_A_PARAGRAPH;
}

const parser = new Marked({
  breaks: true,
  extensions: [blockMath, inlineSyntax],
  tokenizer: {
    // HTML is plain text here, and a link definition would swallow a line such as `[S1]: …`.
    html: () => undefined,
    tag: () => undefined,
    def: () => undefined,
    // One tilde means "about", as in `~4 s`.
    del(...rest) {
      return rest[0].startsWith("~~") ? Tokenizer.prototype.del.apply(this, rest) : undefined;
    },
  },
});

export interface Parsed {
  text: string;
  blocks: Node[];
}

/**
 * Splits a text into blocks. When it only extends `previous`, as a streamed draft does, all but the
 * last blocks are kept as they are, so that the work stays in proportion to what was added.
 */
export function parse(markdown: string, previous?: Parsed): Parsed {
  const text = markdown.replace(/\r\n?/g, "\n");
  const kept = previous && text.startsWith(previous.text) ? settled(previous) : [];
  const start = kept.reduce((length, block) => length + block.raw.length, 0);
  const blocks = lex(text.slice(start));
  locate(blocks, text, start);
  return { text, blocks: [...kept, ...blocks] };
}

/** The blocks that no further text can change: a list or a table may still grow across a blank line. */
function settled({ text, blocks }: Parsed): Node[] {
  const kept = blocks.slice(0, -3);
  return text.startsWith(kept.map((block) => block.raw).join("")) ? kept : [];
}

function lex(text: string): Node[] {
  try {
    return parser.lexer(text) as Node[];
  } catch {
    // Nesting deep enough to exhaust the stack: the text is still worth reading.
    return [{ type: "paragraph", raw: text, text, tokens: [{ type: "text", raw: text, text }] }];
  }
}

/** The tokens that are read as one piece, and hold no other that a reader could tell apart. */
export function leavesOf(tokens: readonly Token[]): Leaf[] {
  return (tokens as Node[]).flatMap((token): Leaf[] => {
    if (token.type === "table")
      return [token.header, ...token.rows].flat().flatMap((cell) => leavesOf(cell.tokens));
    if (token.type === "list") return leavesOf(token.items);
    if (token.type === "link" || token.type === "image") return [token];
    if ("tokens" in token && token.tokens) return leavesOf(token.tokens);
    return ["space", "hr", "checkbox"].includes(token.type) ? [] : [token];
  });
}

/** The parser gives no positions, so each leaf is looked for after the one before it, within its block. */
function locate(blocks: Node[], text: string, start: number): void {
  let cursor = start;
  for (const block of blocks) {
    const opening = text.indexOf(block.raw, cursor);
    const end = opening < 0 ? text.length : opening + block.raw.length;
    const within = text.slice(0, end);
    for (const leaf of leavesOf([block])) {
      // In a table, the parser has taken the backslash from an escaped bar.
      const raw = block.type === "table" ? leaf.raw.replaceAll("|", "\\|") : leaf.raw;
      const found = within.indexOf(raw, cursor);
      if (found < 0) continue;
      leaf.offset = found;
      cursor = found + raw.length;
    }
    if (opening >= 0) cursor = end;
  }
}
