import { strings } from "@/i18n";
import { fold } from "@/lib/text";
import en from "./guide.en.md?raw";
import fr from "./guide.fr.md?raw";

export interface Chapter {
  /** The same in both languages, so that `/guide#index` always works. */
  id: string;
  title: string;
  body: string;
}

/** A chapter opens with `# Title {#id}`. */
function chaptersOf(guide: string): Chapter[] {
  return guide
    .split(/^# /m)
    .slice(1)
    .map((chapter) => {
      const [, title = "", id = "", body = ""] = /^(.+) \{#([\w-]+)\}\n([^]*)/.exec(chapter) ?? [];
      return { id, title, body };
    });
}

export const chapters = strings({ en: chaptersOf(en), fr: chaptersOf(fr) });

export function mentions({ title, body }: Chapter, words: string): boolean {
  const text = fold(`${title} ${body}`);
  return fold(words)
    .split(/\s+/)
    .every((word) => text.includes(word));
}
