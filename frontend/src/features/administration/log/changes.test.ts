import { expect, test } from "vitest";
import { difference } from "./changes";

test.each([
  [null, 0, "", "0"],
  [true, false, "true", "false"],
  [["a.fr", "b.fr"], ["b.fr", "c.fr"], "− a.fr", "+ c.fr"],
  [["one", "two"], ["two", "one"], "one, two", "two, one"],
  [[], [{ term: "PLU", definition: "Plan local" }], "", "+ PLU · Plan local"],
])("%j to %j", (before, after, went, came) => expect(difference(before, after)).toEqual({ went, came }));
