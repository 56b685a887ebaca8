import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { chapters } from "@/features/guide/chapters";

const ROOT = new URL("..", import.meta.url);
const sources = readdirSync(ROOT, { recursive: true, encoding: "utf8" })
  .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
  .map((path) => [path, readFileSync(new URL(path, ROOT), "utf8")] as const);

const TECHNICAL_SCREENS = /features\/(cockpit|settings|evaluation)\/|^i18n\/terms\.ts/;
/** The operator reads these, to learn which variables to set. */
const OPERATOR_SCREENS = /features\/(setup|settings)\//;

const JARGON =
  /(?<!\p{L})(runs?|ancrages?|ground(ed|ing)|bâtisseur|builder|éclaireur|scout|routeur|router|jetons|tokens)(?!\p{L})/iu;
const SETTING_OR_FIELD = /\b[A-Za-z]{3,}_[A-Za-z_]+/;
const DOUBTFUL_PLURAL = /\p{L}\([sex]+\)/u;

/** Every piece of text inside a call to `strings`, leaving out the keys. */
function wordingOf(node: ts.Node, inside = false): string[] {
  if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) return inside ? [node.text] : [];
  if (ts.isPropertyAssignment(node)) return wordingOf(node.initializer, inside);
  const opens =
    ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === "strings";
  const found: string[] = [];
  node.forEachChild((child) => void found.push(...wordingOf(child, inside || opens)));
  return found;
}

const wording = sources
  .filter(([, source]) => source.includes("strings({"))
  .flatMap(([path, source]) =>
    wordingOf(ts.createSourceFile(path, source, ts.ScriptTarget.Latest)).map((text) => ({ path, text })),
  );

function matching(fault: RegExp, allowed?: RegExp) {
  return wording.filter(({ path, text }) => fault.test(text) && !allowed?.test(path));
}

test("technical terms stay in the cockpit, the settings and the evaluation", () => {
  expect(matching(JARGON).map(({ text }) => text)).toContain("Bâtisseur");
  expect(matching(JARGON, TECHNICAL_SCREENS)).toEqual([]);
});

test("the guide uses them only to explain the roles, and for administrators", () => {
  const technical = [...chapters.en, ...chapters.fr].filter(({ body }) => JARGON.test(body));
  expect(new Set(technical.map(({ id }) => id))).toEqual(new Set(["roles", "settings", "evaluation"]));
});

test("only the operator is shown the name of a setting or of a field", () => {
  expect(matching(SETTING_OR_FIELD)).not.toEqual([]);
  expect(matching(SETTING_OR_FIELD, OPERATOR_SCREENS)).toEqual([]);
});

test("a plural is never left to the reader, as in « caractère(s) »", () => {
  expect(matching(DOUBTFUL_PLURAL)).toEqual([]);
});
