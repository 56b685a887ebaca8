import { expect, test } from "vitest";
import { ApiError } from "@/api";
import { faultAt, unplaced } from "./faults";

function refused(...fields: string[]) {
  const faults = fields.map((field) => ({ field, message: `bad ${field}` }));
  return new ApiError(422, "invalid_request", "Invalid", faults);
}

test("a fault belongs to its field and to those that contain it", () => {
  const error = refused("sources.10.url");
  expect(faultAt(error, "sources")).toBe("bad sources.10.url");
  expect(faultAt(error, "sources.1")).toBeUndefined();
});

test("an error is left out only when every fault has a place", () => {
  const [both, outage] = [refused("name", "id"), new ApiError(503, "down", "Down")];
  expect(unplaced(both, "name", "id")).toBeNull();
  expect(unplaced(both, "name")).toBe(both);
  expect(unplaced(outage, "name")).toBe(outage);
});
