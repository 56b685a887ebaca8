import { expect, test } from "vitest";
import { identifier } from "./identifier";

test.each([
  ["Maîtrise d’œuvre (2025)", "maitrise-d-oeuvre-2025"],
  ["  Énergie", "energie-3"],
  ["法律", "pack"],
  ["a".repeat(120), "a".repeat(56)],
])("%s becomes %s", (name, id) => expect(identifier(name, ["energie", "energie-2"])).toBe(id));
