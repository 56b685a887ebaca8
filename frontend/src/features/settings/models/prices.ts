import { useFormat, useStrings } from "@/i18n";
import type { Model } from "./queries";
import { text } from "./strings";

export function perMillion(perToken: string | null): number | null {
  return perToken === null ? null : Number(perToken) * 1e6;
}

/** A model's two prices as one phrase. */
export function usePrices(): (model: Model) => string {
  const t = useStrings(text);
  const { money } = useFormat();
  return (model) =>
    t.prices(money(perMillion(model.prompt_price_usd)), money(perMillion(model.completion_price_usd)));
}
