import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "@/api";
import type { RunRequest } from "@/features/runs/queries";
import { useFormat, useLanguage, useStrings } from "@/i18n";
import { useDebounced } from "@/lib/hooks";
import type { Draft, Mode } from "./draft";
import { text } from "./strings";

const TYPING_PAUSE_MS = 500;

/** None until they are read. Their ranges are those of `rules`, by default the instance's. */
function useDeclaredModes(rules?: Draft["rules"]) {
  const { data = [] } = useQuery({
    queryKey: ["modes", rules ?? null],
    queryFn: () => unwrap(api.GET("/api/v1/modes", { params: { query: rules ? { rules } : {} } })),
    staleTime: 60_000,
  });
  return data;
}

/** Those that the composer offers. */
export function useModes() {
  return useDeclaredModes().filter(({ interfaces }) => interfaces.includes("app"));
}

/** A mode's usual cost and time in words; nothing until the modes are read. */
export function useEstimate(rules?: Draft["rules"]): (mode: Mode) => string | undefined {
  const t = useStrings(text);
  const format = useFormat();
  const modes = useDeclaredModes(rules);
  const range = (low: string, high: string) => (low === high ? low : `${low} – ${high}`);
  return (mode) => {
    const declared = modes.find((entry) => entry.mode === mode);
    const { cost_usd: cost, duration_ms: time } = declared ?? {};
    const parts = [
      cost && range(format.money(cost.low), format.money(cost.high)),
      time && range(format.duration(time.low), format.duration(time.high)),
    ];
    return cost || time ? `≈\u00a0${parts.filter(Boolean).join(" · ")}` : declared && t.noEstimate;
  };
}

export function usePacks() {
  return useQuery({ queryKey: ["packs"], queryFn: () => unwrap(api.GET("/api/v1/packs")) });
}

export function useSuggestedCriteria(typed: string): readonly string[] {
  const question = useDebounced(typed.trim(), TYPING_PAUSE_MS);
  const { data = [] } = useQuery({
    queryKey: ["criteria", useLanguage(), question],
    queryFn: ({ signal }) => unwrap(api.POST("/api/v1/criteria/suggestions", { body: { question }, signal })),
    enabled: question !== "",
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  return typed.trim() && question ? data : [];
}

export type Proposed = NonNullable<ReturnType<typeof useProposal>["data"]>;

/** This and the framing call a model, so they are made on request and never as the user types. */
export function useProposal() {
  return useMutation({
    mutationFn: (body: RunRequest) => unwrap(api.POST("/api/v1/routing/preview", { body })),
  });
}

export function useFraming() {
  return useMutation({
    mutationFn: ({ question = "", document_ids, conversation_id, pack }: RunRequest) =>
      unwrap(
        api.POST("/api/v1/council/framing", { body: { question, document_ids, conversation_id, pack } }),
      ),
  });
}
