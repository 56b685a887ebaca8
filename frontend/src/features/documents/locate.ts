import { fold } from "@/lib/text";

/** Where a passage stands in a page, whatever the spaces, case and accents: extraction moves them. */
export function locate(page: string, passage: string): { start: number; end: number } | undefined {
  const origins: { start: number; end: number }[] = [];
  let letters = "";
  for (const { 0: character, index } of page.matchAll(/\S/gu)) {
    letters += fold(character);
    while (origins.length < letters.length) origins.push({ start: index, end: index + character.length });
  }
  const wanted = [...passage.replace(/\s+/g, "")].map(fold).join("");
  const found = wanted ? letters.indexOf(wanted) : -1;
  const [first, last] = [origins[found], origins[found + wanted.length - 1]];
  return first && last && { start: first.start, end: last.end };
}
