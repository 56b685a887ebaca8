import { expect, test, vi } from "vitest";
import { control, part } from "./binding";

const value = { defects: [{ passages: "a" }, { passages: "b\nc" }] };
const faults = [{ field: "defects.1.passages.1", message: "not in the answer." }];
const line = (n: number) => `line ${n}:`;

function passages(position: number, onChange = vi.fn()) {
  return control(part(part(part({ value, onChange, faults }, "defects"), position), "passages"), line);
}

test("a fault shows under its own field only, with its line", () => {
  expect(passages(0).error).toBeUndefined();
  expect(passages(1).error).toBe("Line 2: not in the answer.");
});

test("a change makes a new whole and leaves the old one", () => {
  const onChange = vi.fn();
  passages(1, onChange).onChange("d");
  expect(onChange).toHaveBeenCalledWith({ defects: [{ passages: "a" }, { passages: "d" }] });
  expect(value.defects[1]).toEqual({ passages: "b\nc" });
});
