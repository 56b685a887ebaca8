import { expect, test } from "vitest";
import { destination } from "./destination";

const ORIGIN = "https://conclave.example";

test("a page of the app is kept, with its query", () => {
  expect(destination("/history?q=bail", ORIGIN)).toBe("/history?q=bail");
});

test.each([
  null,
  "",
  "//",
  "https://other.example",
  "//other.example",
  "/\\other.example",
  "/.//other.example",
])("%s leads home", (next) => expect(destination(next, ORIGIN)).toBe("/"));
