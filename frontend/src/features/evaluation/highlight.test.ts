import { expect, test } from "vitest";
import { highlight } from "./highlight";

const shown = (text: string, passages: string[]) =>
  highlight(text, passages)
    .map((piece) => (piece.marked ? piece.text.toUpperCase() : piece.text))
    .join("");

test("overlapping passages are marked and no text is lost or repeated", () => {
  expect(shown("one two three four", ["two three", "one two"])).toBe("ONE TWO THREE four");
});

test("a passage that the text does not hold marks nothing", () => {
  expect(shown("one two", ["three"])).toBe("one two");
});
