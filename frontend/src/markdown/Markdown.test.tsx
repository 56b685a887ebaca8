import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { Markdown, type MarkdownOptions } from ".";
import { MAX_FORMULA_CHARACTERS } from "./math";
import { type Node, parse, type Parsed } from "./parse";

const html = (text: string, options?: MarkdownOptions) =>
  renderToStaticMarkup(<Markdown text={text} options={options} />);

function found<Type extends Node["type"]>(type: Type, nodes: Node[]): Extract<Node, { type: Type }>[] {
  return nodes.flatMap((node) => {
    if (node.type === type) return [node as Extract<Node, { type: Type }>];
    return found(
      type,
      (("tokens" in node && node.tokens) || ("items" in node && node.items) || []) as Node[],
    );
  });
}

describe("untrusted text", () => {
  test.each([
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "a <iframe src='x'></iframe> b",
    "[click](javascript:alert(1))",
    "[click]( JaVaScRiPt:alert(1))",
    "[click](data:text/html,x)",
    "<javascript:alert(1)>",
    "[click](/api/v1/me)",
  ])("%s makes no element", (text) => {
    expect(html(text)).not.toMatch(/<(script|img|iframe|a)\b/);
  });

  test("an image is a link, never a request", () => {
    const markup = html("![chart](https://example.org/a.png)");
    expect(markup).toContain('href="https://example.org/a.png"');
    expect(markup).not.toContain("<img");
  });

  test("only a link that code has not checked is labelled", () => {
    const options = { checkedLinks: new Set(["https://example.org/"]) };
    expect(html("https://example.org", options)).not.toContain("unchecked");
    expect(html("https://example.com", options)).toContain("unchecked");
  });

  test.each([">".repeat(20_000), "*a ".repeat(17_000), "[".repeat(50_000), "- ".repeat(3000)])(
    "degenerate text %# still shows",
    (text) => expect(html(`${text} end`)).toContain("end"),
  );

  test("nothing written is hidden", () => {
    expect(html("[S1]: https://example.org")).toContain("[S1]: ");
    expect(html("<!-- aside -->")).toContain("aside");
    expect(html("from ~4 s to 18~20 s")).not.toContain("<del>");
  });
});

describe("formulas", () => {
  const formulas = (text: string) => found("math", parse(text).blocks).map(({ tex }) => tex);

  test.each([
    "$5 and $10",
    "25 $",
    "25 $ puis 30 $",
    "25\u00a0$, puis 30$",
    "$5-$10",
    "$5 or 10$",
    "de 5 M$ à 10 M$",
    "US$5 = CA$7",
    "3 $ + 4 $ = 7 $",
    "$HOME/$USER",
    "`$x$`",
    "\\$x\\$",
  ])("%s holds none", (text) => expect(formulas(text)).toEqual([]));

  test.each([
    ["\\(x^2\\)", "x^2"],
    ["so $x$.", "x"],
    ["$2 + 2$", "2 + 2"],
    ["$ a_1 * b_1 * c $", "a_1 * b_1 * c"],
    ["for $5, take $n^2$", "n^2"],
    ["$$\na\n\n- b\n$$", "a\n\n- b"],
    ["Then:\n\\[\n\\frac{1}{2}\n\\]", "\\frac{1}{2}"],
  ])("%s holds one", (text, tex) => expect(formulas(text)).toEqual([tex]));

  test("one past the limit stays text", () => {
    const ofLength = (length: number) => formulas(`\\(${"x".repeat(length - 4)}\\)`);
    expect(ofLength(MAX_FORMULA_CHARACTERS)).toHaveLength(1);
    expect(ofLength(MAX_FORMULA_CHARACTERS + 1)).toEqual([]);
  });
});

test("citations know where they stand, and code holds none", () => {
  const text = "`[S1]` One [S1][S2].\n\n- **Two [D1 p. 12]** and [S1].";
  const cited = found("citation", parse(text).blocks).map(({ reference, offset }) => [reference, offset]);
  expect(cited).toEqual([
    ["S1", 11],
    ["S2", 15],
    ["D1 p. 12", text.indexOf("[D1")],
    ["S1", text.lastIndexOf("[S1]")],
  ]);
});

test("a streamed text ends as it would parse whole, and keeps its first blocks", () => {
  const section =
    "## Title\n\nText [S1] with $x$.\n\n1. one\n\n2. two\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n```\nx\n\ny\n```\n\n";
  const text = section.repeat(6);
  const steps: Parsed[] = [];
  for (let end = 0; end < text.length + 7; end += 7) steps.push(parse(text.slice(0, end), steps.at(-1)));
  expect(steps.at(-1)?.blocks).toEqual([...parse(text).blocks]);
  expect(steps.at(-1)?.blocks[0]).toBe(steps[20]?.blocks[0]);
});

test.each([
  ["One. Two **and** three. Four.", "Two **and** three.", "One. {Two }{and}{ three.}! Four."],
  ["**One. Two.** Three.", "Two.**", "One. {Two.}! Three."],
  ["- a\n- a &amp; b [S1].\n- a", "a &amp; b [S1].", "a{a &amp; b }{[S1].}!a"],
  ["> a\n> b. c", "a\n> b.", "{a}{}{b.}! c"],
  ["| a | b |\n|---|---|\n| a | b |\n| a | c |", "| a | c |", "abab{a}{c}!"],
  ["See [a](https://a.org/b.) b. b.", " b. ", "See a{ b. }!b."],
])("a span follows its words through %j", (text, stretch, shown) => {
  const start = text.indexOf(stretch);
  const spans: MarkdownOptions["spans"] = [
    { start, end: start + stretch.length, wrap: (piece) => <>&#123;{piece}&#125;</>, after: "!" },
  ];
  expect(html(text, { spans, checkedLinks: new Set(["https://a.org/b."]) }).replace(/<[^>]+>/g, "")).toBe(
    shown,
  );
});
