import { createContext, use } from "react";
import { useStrings } from "@/i18n";
import { text } from "./strings";

/** True around a text that a person wrote, where nothing comes from a model's memory. */
export const OwnText = createContext(false);

export function useVerdictWording() {
  const t = useStrings(text);
  if (!use(OwnText)) return t;
  return {
    ...t,
    verdict: { ...t.verdict, unsourced: t.noSource },
    meaning: { ...t.meaning, unsourced: t.noSourceMeaning },
  };
}
