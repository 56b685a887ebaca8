import { expect, test } from "vitest";
import { type Checked, checkOf, isDoubtful, pageReference } from "./checks";

const answer = "🙂🙂🙂🙂🙂🙂🙂🙂 Up 2% [S1]. Down 9% [S1].";

function cited(sentence: string, missing: string[]): Checked["evidence"][number] {
  const start = [...answer.slice(0, answer.indexOf(sentence))].length;
  const passages = [{ reference: "S1", text: `About: ${sentence}`, start: 0, end: 0 }];
  return {
    sentence,
    start,
    end: start + sentence.length,
    references: ["S1"],
    passage: "",
    passages,
    missing,
    support: null,
  };
}

test("two citations of one source each get their own sentence's passage, even after emoji", () => {
  const run = { answer, rounds: [], evidence: [cited("Up 2% [S1].", []), cited("Down 9% [S1].", ["9%"])] };
  const checks = [answer.indexOf("[S1]"), answer.lastIndexOf("[S1]")].map((offset) =>
    checkOf({ reference: "S1", offset }, run),
  );
  expect(checks.map(({ passage }) => passage)).toEqual(["About: Up 2% [S1].", "About: Down 9% [S1]."]);
  expect(checks.map(isDoubtful)).toEqual([false, true]);
});

test("a page reference gives its document and page", () => {
  expect(pageReference("D12 p. 340")).toEqual({ label: "D12", page: 340 });
  expect(pageReference("S1")).toBeUndefined();
});
