import { useMutation, useQuery } from "@tanstack/react-query";
import { api, AS_OPENED, type Schemas, unwrap } from "@/api";
import { useChange } from "../useChange";

export type SearchSettings = Schemas["WebSearchSettings"];

export function useSearchSettings() {
  return useQuery({
    queryKey: ["settings", "search"],
    queryFn: () => unwrap(api.GET("/api/v1/admin/search")),
    ...AS_OPENED,
  });
}

export function useSaveSearchSettings() {
  return useChange((body: SearchSettings) => unwrap(api.PUT("/api/v1/admin/search", { body })));
}

/** It comes from the scout's environment, so no save has to wait for a scout that is down. */
export function useSearchStatus() {
  return useQuery({
    queryKey: ["search-status"],
    queryFn: () => unwrap(api.GET("/api/v1/admin/search/status")),
    meta: { outsideSettings: true },
    retry: false,
  });
}

export function useSearchTest() {
  return useMutation({
    mutationFn: (query: string) => unwrap(api.POST("/api/v1/admin/search/test", { body: { query } })),
  });
}

export type LawService = Schemas["LawTest"]["service"];

export function useLawStatus() {
  return useQuery({
    queryKey: ["law-status"],
    queryFn: () => unwrap(api.GET("/api/v1/admin/law")),
    meta: { outsideSettings: true },
    retry: false,
  });
}

export function useLawTest() {
  return useMutation({
    mutationFn: (service: LawService) => unwrap(api.POST("/api/v1/admin/law/test", { body: { service } })),
  });
}
