import { expect, test } from "vitest";
import { BLANK, effectiveMode, obstacleTo, requestOf } from "./draft";

const documents = [{ id: "1", name: "lease.pdf" }];
const modes = [
  { mode: "debate", documents: "switch" },
  { mode: "council", documents: "optional" },
  { mode: "analysis", documents: "required" },
] as const;
const settled = { uploading: 0, refused: 0 };

test("documents decide the mode as its declaration says", () => {
  expect(effectiveMode({ mode: "debate", documents }, modes)).toBe("analysis");
  expect(effectiveMode({ mode: "council", documents }, modes)).toBe("council");
  expect(effectiveMode({ mode: "analysis", documents: [] }, modes)).toBe("verified");
});

test("a method or a pipeline left over from another setting is not sent", () => {
  expect(requestOf({ ...BLANK, method: "triz", pipeline: "p" })).toMatchObject({
    method: null,
    pipeline: null,
  });
});

test("annotation needs a pipeline and one document, but no question", () => {
  const draft = { ...BLANK, mode: "annotation" as const };
  expect(obstacleTo(draft, settled)).toBe("pipeline");
  expect(obstacleTo({ ...draft, pipeline: "p" }, settled)).toBe("oneDocument");
  expect(obstacleTo({ ...draft, pipeline: "p", documents }, settled)).toBeUndefined();
  expect(requestOf({ ...draft, documents }).question).toContain("lease.pdf");
});
