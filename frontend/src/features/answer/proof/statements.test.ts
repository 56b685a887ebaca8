import { expect, test } from "vitest";
import type { Schemas } from "@/api";
import { needsALook, pageReference, statementsOf } from "./statements";

const [UP, DOWN] = ["Up 2% [S1].", "Down 9% [S1]."];
const answer = `🙂🙂🙂🙂🙂🙂🙂🙂\r\n${UP} ${DOWN}`;
const run = { answer, rounds: [], claims: [], evidence: [], repairs: [] };

function stretch(text: string) {
  const start = [...answer.slice(0, answer.indexOf(text))].length;
  return { start, end: start + text.length, references: ["S1"], missing: [] };
}

function cited(sentence: string, rest: Partial<Schemas["CitedClaim"]> = {}): Schemas["CitedClaim"] {
  const passages = [{ reference: "S1", text: `About: ${sentence}`, start: 0, end: 0 }];
  return { sentence, ...stretch(sentence), passage: "", passages, support: null, ...rest };
}

function claim(text: string, verdict: Schemas["Claim"]["verdict"]): Schemas["Claim"] {
  return { text, ...stretch(text), verdict, proof: [], doubt: null, calculation: "" };
}

test("each sentence gets its own passage and place, even after emoji and CR LF", () => {
  const statements = statementsOf({ ...run, evidence: [cited(UP), cited(DOWN, { missing: ["9%"] })] });
  const parsed = answer.replace("\r", "");
  expect(statements.map(({ start, end }) => parsed.slice(start, end))).toEqual([UP, DOWN]);
  expect(statements.map(({ passages }) => passages[0]?.text)).toEqual([`About: ${UP}`, `About: ${DOWN}`]);
  expect(statements.map(needsALook)).toEqual([false, true]);
});

test("a statement that the checker could not prove shows no passage", () => {
  const [statement] = statementsOf({ ...run, claims: [claim(UP, "absent")], evidence: [cited(UP)] });
  expect(statement?.passages).toEqual([]);
});

test.each([
  ["supported", { missing: ["2%"] }, "supported"],
  ["supported", { support: "contradicted" }, "contradicted"],
  ["unchecked", { missing: ["2%"] }, "doubtful"],
  ["unchecked", { support: "supported" }, "unchecked"],
] satisfies [Schemas["Claim"]["verdict"], Partial<Schemas["CitedClaim"]>, string][])(
  "%s after %j shows as %s",
  (verdict, earlier, shown) => {
    const statements = statementsOf({ ...run, claims: [claim(UP, verdict)], evidence: [cited(UP, earlier)] });
    expect(statements.map(({ verdict }) => verdict)).toEqual([shown]);
  },
);

test("a page reference gives its document and page", () => {
  expect(pageReference("D12 p. 340")).toEqual({ label: "D12", page: 340 });
  expect(pageReference("S1")).toBeUndefined();
});
