import { type Language, useLanguage } from "./strings";

const UNAVAILABLE = { en: "unavailable", fr: "indisponible" };
const SMALLEST_USD = 0.0001;

type Amount = number | string | null | undefined;

export function moneyDigits(usd: number): number {
  return usd >= 1 ? 2 : usd >= 0.01 ? 3 : 4;
}

/** Figures and dates in one language. An unknown reads as unknown, never as zero. */
export function formats(language: Language) {
  const locale = language === "fr" ? "fr-FR" : "en-GB";
  const decimal = (value: number, options: Intl.NumberFormatOptions) => value.toLocaleString(locale, options);
  const unit = (value: number, name: string, digits = 0) =>
    decimal(value, { style: "unit", unit: name, maximumFractionDigits: digits });
  const dollars = (usd: number) =>
    decimal(usd, {
      style: "currency",
      currency: "USD",
      currencyDisplay: "narrowSymbol",
      maximumFractionDigits: moneyDigits(usd),
    });
  const known = (write: (value: number) => string) => (value: Amount) =>
    value == null ? UNAVAILABLE[language] : write(Number(value));
  const day = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
  const moment = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const ordinal = (date: string) => (language === "fr" ? date.replace(/^1(?=\s)/, "1er") : date);

  return {
    money: known((usd) => (usd > 0 && usd < SMALLEST_USD ? `< ${dollars(SMALLEST_USD)}` : dollars(usd))),
    number: known((value) => decimal(value, { maximumFractionDigits: 2 })),
    compact: known((value) => decimal(value, { notation: "compact" })),
    /** Takes a share from 0 to 1. */
    percent: known((share) => decimal(share, { style: "percent", maximumFractionDigits: 1 })),
    /** Takes milliseconds. */
    duration: known((ms) => {
      if (ms < 1000) return `${Math.round(ms)}\u00a0ms`;
      if (ms < 59_500) return `${decimal(ms / 1000, { maximumFractionDigits: ms < 10_000 ? 1 : 0 })}\u00a0s`;
      const seconds = Math.round(ms / 1000);
      return `${Math.floor(seconds / 60)}\u00a0min\u00a0${seconds % 60}\u00a0s`;
    }),
    bytes: known((size) => (size < 1e6 ? unit(size / 1e3, "kilobyte", 1) : unit(size / 1e6, "megabyte", 1))),
    /** A bare day is read as local, or it would show as the day before west of Greenwich. */
    date: (iso: string) => ordinal(day.format(new Date(iso.length === 10 ? `${iso}T00:00` : iso))),
    dateTime: (iso: string) => ordinal(moment.format(new Date(iso))),
  };
}

export type Formats = ReturnType<typeof formats>;

const FORMATS = { en: formats("en"), fr: formats("fr") };

export function useFormat(): Formats {
  return FORMATS[useLanguage()];
}
