import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "@/api";

/** Apart from the other queries, since the first screen needs it. */
export function useLibraries() {
  return useQuery({ queryKey: ["libraries"], queryFn: () => unwrap(api.GET("/api/v1/libraries")) });
}
