export interface Formula {
  raw: string;
  tex: string;
  display: boolean;
}

/** Bounds the search for a closing mark, and KaTeX's work. A longer formula stays as text. */
export const MAX_FORMULA_CHARACTERS = 4000;

const PAIRS = [
  { open: "$$", close: "$$", display: true },
  { open: "\\[", close: "\\]", display: true },
  { open: "\\(", close: "\\)", display: false },
];
const SINGLE_DOLLARS = /^\$((?:\\.|[^$\\\n])+)\$(?![\p{L}\d])/u;
const TEX_MARKS = /[\\^_=]/;

/** The formula that `source` starts with, if any. `before` is the text just ahead of it. */
export function formulaAt(source: string, before = ""): Formula | undefined {
  const window = source.slice(0, MAX_FORMULA_CHARACTERS);
  const pair = PAIRS.find(({ open }) => window.startsWith(open));
  if (pair) {
    const end = window.indexOf(pair.close, 2);
    const tex = window.slice(2, end).trim();
    return end > 0 && tex ? { raw: window.slice(0, end + 2), tex, display: pair.display } : undefined;
  }
  const [raw, tex] = SINGLE_DOLLARS.exec(window) ?? [];
  return raw && tex && !isMoney(tex, before) ? { raw, tex: tex.trim(), display: false } : undefined;
}

/** Whether two dollar signs with `between` them are currency signs: `$5 and $10`, `25 $, puis 30 $`. */
function isMoney(between: string, before: string): boolean {
  if (/[\p{L}\d]$/u.test(before) || /^[,.;:!?)/]/.test(between)) return true;
  const spaced = /^\s|\s$/.test(between);
  if (!TEX_MARKS.test(between)) return spaced || /^\d.*\s\p{L}{2}/u.test(between);
  return spaced && (/\d\s$/.test(before) || !/^\s.*\s$/.test(between));
}
