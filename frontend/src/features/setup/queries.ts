import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "@/api";

export function useStarter(enabled = true) {
  return useQuery({
    queryKey: ["settings", "starter"],
    queryFn: () => unwrap(api.GET("/api/v1/admin/models/starter")),
    staleTime: 60_000,
    enabled,
  });
}
