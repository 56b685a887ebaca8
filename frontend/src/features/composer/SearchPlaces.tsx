import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "@/api";
import type { RunRequest } from "@/features/runs/queries";
import { strings, useLanguage, useStrings } from "@/i18n";
import { Muted } from "@/ui";
import type { Proposed } from "./queries";

const text = strings({
  en: {
    asking: "Checking which searches are planned…",
    searches: (places: string) => `Sources will be searched for in: ${places}.`,
    none: "No source will be searched for.",
    onlyLater: (places: string) => `No search before drafting. The reviewer may ask for one in: ${places}.`,
    unknown: "Conclave could not tell where sources would be searched for.",
  },
  fr: {
    asking: "Vérification des recherches prévues…",
    searches: (places) => `Des sources seront cherchées dans : ${places}.`,
    none: "Aucune source ne sera cherchée.",
    onlyLater: (places) =>
      `Pas de recherche avant la rédaction. Le relecteur pourra en demander une dans : ${places}.`,
    unknown: "Conclave n’a pas pu établir où les sources seraient cherchées.",
  },
});

interface Props {
  proposal: Proposed;
  /** The request to launch, once its mode or pack is no longer the one that the proposal was made for. */
  changed: RunRequest | undefined;
}

/** Whether the run will search, and where. Asking again is free, since the classification is reused. */
export function SearchPlaces({ proposal, changed }: Props) {
  const t = useStrings(text);
  const list = new Intl.ListFormat(useLanguage());
  const again = useQuery({
    queryKey: ["search-places", changed],
    queryFn: () => changed && unwrap(api.POST("/api/v1/routing/preview", { body: changed })),
    enabled: changed !== undefined,
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });

  function sentence() {
    const current = changed ? again.data : proposal;
    if (!current) return again.isError ? t.unknown : t.asking;
    const { searches_in: places, may_search_later_in: later } = current;
    if (places === null) return t.unknown;
    if (places.length > 0) return t.searches(list.format(places));
    return later.length > 0 ? t.onlyLater(list.format(later)) : t.none;
  }

  return (
    <p role="status">
      <Muted small>{sentence()}</Muted>
    </p>
  );
}
