import { fold } from "@/lib/text";

const MAX_STEM_CHARACTERS = 56;

/** A pack's id, made from its name and unlike any that is taken. */
export function identifier(name: string, taken: readonly string[]): string {
  const words = fold(name)
    .replaceAll("œ", "oe")
    .match(/[a-z0-9]+/g) ?? ["pack"];
  const stem = words.join("-").slice(0, MAX_STEM_CHARACTERS);
  let id = stem;
  for (let rank = 2; taken.includes(id); rank++) id = `${stem}-${rank}`;
  return id;
}
