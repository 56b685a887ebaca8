import type { Language } from "@/i18n";

const DECIMAL = /^-?(\d+[.,]?\d*|[.,]\d+)$/;
const THOUSANDS = /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/;

/**
 * What a person typed, with a decimal comma or point in either language: null if nothing, NaN if it is no number.
 * "1,500" is fifteen hundred where only whole numbers fit, and is not guessed at elsewhere in English.
 */
export function readNumber(typed: string, language: Language, whole: boolean): number | null {
  if (typed.trim() === "") return null;
  const bare = typed.replace(/[\s$]/g, "");
  if (THOUSANDS.test(bare)) {
    if (whole) return Number(bare.replace(/[.,]/g, ""));
    if (language === "en" && bare.includes(",")) return NaN;
  }
  return DECIMAL.test(bare) ? Number(bare.replace(",", ".")) : NaN;
}

export function writeNumber(value: number | null, language: Language): string {
  return value?.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 20 }) ?? "";
}
