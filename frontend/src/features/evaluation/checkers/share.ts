import { useFormat, useStrings } from "@/i18n";
import { terms } from "../terms";

/** A share in whole percents, or the words for one that was not measured. */
export function useShare(): (share: number | null | undefined) => string {
  const { unmeasured } = useStrings(terms);
  const format = useFormat();
  return (share) => (typeof share === "number" ? format.percent(Math.round(share * 100) / 100) : unmeasured);
}
