import type { Run } from "@/features/runs/queries";
import { type Language, vocabulary } from "@/i18n";
import { text } from "./strings";

type Copied = Pick<Run, "answer" | "sources" | "documents" | "control_index">;

/** The text with its bibliography and index: alone, it would carry references that lead nowhere. */
export function clipboardText(
  { answer, sources, documents, control_index: index }: Copied,
  language: Language,
): string {
  const t = text[language];
  const references = [
    ...sources.map(
      ({ id, title, publisher, published, url }) =>
        `[${id}] ${[title, publisher, published, url].filter(Boolean).join(", ")}`,
    ),
    ...documents.map(({ label, name }) => `[${label}] ${name}`),
  ];
  return [
    answer,
    references.length > 0 && [t.sources, ...references].join("\n"),
    index ? `${t.index} ${index.score}/100 (${vocabulary[language].level[index.level]})` : t.noIndex,
  ]
    .filter(Boolean)
    .join("\n\n");
}
