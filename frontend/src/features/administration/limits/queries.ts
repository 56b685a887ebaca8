import { useQuery } from "@tanstack/react-query";
import { api, AS_OPENED, unwrap } from "@/api";

/** As a form holds them: the API writes money as text. */
export type Figures<Limits> = Record<keyof Limits, number | null>;

function figures<Limits extends object>(limits: Limits): Figures<Limits> {
  const entries = Object.entries(limits).map(([name, limit]) => [
    name,
    limit === null ? null : Number(limit),
  ]);
  return Object.fromEntries(entries) as Figures<Limits>;
}

const byId = (account_id: string) => ({ params: { path: { account_id } } });

export function useInstanceLimits() {
  return useQuery({
    queryKey: ["administration", "limits"],
    queryFn: () => unwrap(api.GET("/api/v1/admin/limits")).then(figures),
    ...AS_OPENED,
  });
}

export type InstanceFigures = NonNullable<ReturnType<typeof useInstanceLimits>["data"]>;

export function saveInstanceLimits(body: InstanceFigures) {
  return unwrap(api.PUT("/api/v1/admin/limits", { body }));
}

export function useAccountLimits(id: string) {
  return useQuery({
    queryKey: ["administration", "limits", id],
    queryFn: async () => ({
      limits: figures(await unwrap(api.GET("/api/v1/admin/accounts/{account_id}/limits", byId(id)))),
      use: await unwrap(api.GET("/api/v1/admin/accounts/{account_id}/usage", byId(id))),
    }),
    gcTime: 0,
    ...AS_OPENED,
  });
}

export type AccountFigures = NonNullable<ReturnType<typeof useAccountLimits>["data"]>["limits"];

export function saveAccountLimits(id: string, body: AccountFigures) {
  return unwrap(api.PUT("/api/v1/admin/accounts/{account_id}/limits", { ...byId(id), body }));
}
