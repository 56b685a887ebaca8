import { expect, test } from "vitest";
import type { RunRequest } from "@/features/runs/queries";
import { onlyOffered } from "./offered";

const request: RunRequest = { question: "Why?", criteria: ["Short"], caution: "thrifty", pack: "law" };

test("a request leaves out what its mode does not take, and nothing while the modes are unknown", () => {
  const modes: Parameters<typeof onlyOffered>[2] = [
    { mode: "auto", options: ["criteria", "caution", "pack"] },
    { mode: "annotation", options: ["pack"] },
  ];
  expect(onlyOffered(request, "annotation", modes)).toEqual({ question: "Why?", pack: "law" });
  expect(onlyOffered(request, "annotation", [])).toEqual(request);
});
