import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "@/api";
import { useChange } from "../useChange";

export type RuleSet = Schemas["RuleSettings"]["rules"];

export function useRuleSettings(enabled = true) {
  return useQuery({
    queryKey: ["settings", "rules"],
    queryFn: () => unwrap(api.GET("/api/v1/admin/rules")),
    enabled,
  });
}

/** Choosing the current set again records that the differences were seen. */
export function useChooseRules() {
  return useChange((rules: RuleSet) => unwrap(api.PUT("/api/v1/admin/rules", { body: { rules } })));
}
