import { useMutation, useQuery } from "@tanstack/react-query";
import { api, AS_OPENED, type Schemas, unwrap } from "@/api";
import { useChange } from "../useChange";

export type Model = Schemas["RegisteredModel"];

export function useRegistry() {
  return useQuery({
    queryKey: ["settings", "models"],
    queryFn: () => unwrap(api.GET("/api/v1/admin/models")),
  });
}

export function useSwitchModels() {
  return useChange((body: Schemas["Activation"]) => unwrap(api.PATCH("/api/v1/admin/models", { body })));
}

export function useSync() {
  return useChange(() => unwrap(api.POST("/api/v1/admin/models/sync")));
}

export function useModelSettings() {
  return useQuery({
    queryKey: ["settings", "model-settings"],
    queryFn: () => unwrap(api.GET("/api/v1/admin/models/settings")),
    ...AS_OPENED,
  });
}

export function useSaveModelSettings() {
  return useChange((body: Schemas["ModelSettings-Input"]) =>
    unwrap(api.PUT("/api/v1/admin/models/settings", { body })),
  );
}

export function useModelTest(model: string) {
  return useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/admin/models/test", { body: { model } })),
  });
}
