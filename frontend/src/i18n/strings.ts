import { oneOf, remembered, useRemembered } from "@/lib/remembered";

export const LANGUAGES = ["fr", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Bilingual<T = string> = Record<Language, T>;

function browserLanguage(): Language {
  const wanted = globalThis.navigator?.languages?.find((tag) => /^(fr|en)\b/.test(tag));
  return wanted?.startsWith("en") ? "en" : "fr";
}

export const language = remembered<Language>("language", browserLanguage(), oneOf(LANGUAGES));

export function useLanguage(): Language {
  return useRemembered(language)[0];
}

/** Declare a feature's wording. The compiler holds the French to the keys and arguments of the English. */
export function strings<T>(both: { en: T; fr: NoInfer<T> }): Bilingual<T> {
  return { en: both.en, fr: typeset(both.fr) as T };
}

export function useStrings<T>(both: Bilingual<T>): T {
  return both[useLanguage()];
}

/** Picks the reader's language from a diagnostic, which the server words in both. */
export function useMessage(): (worded: { message: string; message_fr: string }) => string {
  const current = useLanguage();
  return (worded) => (current === "fr" ? keepPunctuation(worded.message_fr) : worded.message);
}

/** French punctuation must not wrap away from its word, so its plain spaces become no-break ones. */
function keepPunctuation(french: string): string {
  return french.replace(/(?<=«) | (?=[:;?!»%])/g, "\u00a0");
}

function typeset(wording: unknown): unknown {
  if (typeof wording === "string") return keepPunctuation(wording);
  if (typeof wording === "function") return (...values: unknown[]) => typeset(wording(...values));
  if (Array.isArray(wording)) return wording.map(typeset);
  if (typeof wording !== "object" || wording === null) return wording;
  return Object.fromEntries(Object.entries(wording).map(([key, value]) => [key, typeset(value)]));
}

/** `count(2, "page", "pages")`. French keeps the singular for zero. */
export const count: Bilingual<(n: number, one: string, many: string) => string> = {
  en: (n, one, many) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`,
  fr: (n, one, many) => `${n.toLocaleString("fr")} ${n < 2 ? one : many}`,
};
