import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "@/api";
import { useChange } from "../useChange";

export type Prompt = Schemas["PromptHistory"];
export type Version = Schemas["PromptVersion"];

export function usePrompts() {
  return useQuery({
    queryKey: ["settings", "prompts"],
    queryFn: () => unwrap(api.GET("/api/v1/admin/prompts")),
  });
}

export function usePrompt(name: string) {
  return useQuery({
    queryKey: ["settings", "prompts", name],
    queryFn: () => unwrap(api.GET("/api/v1/admin/prompts/{name}", { params: { path: { name } } })),
  });
}

export function useOverride(name: string) {
  return useChange((body: Schemas["PromptOverride"]) =>
    unwrap(api.PUT("/api/v1/admin/prompts/{name}", { params: { path: { name } }, body })),
  );
}

export function useRestore(name: string) {
  return useChange(() =>
    unwrap(api.POST("/api/v1/admin/prompts/{name}/restore", { params: { path: { name } } })),
  );
}
