import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap, upload } from "@/api";
import { useChange } from "../useChange";

export const PATH = "/api/v1/admin/template";

export function useTemplate() {
  return useQuery({ queryKey: ["settings", "template"], queryFn: () => unwrap(api.GET(PATH)) });
}

export function useUploadTemplate() {
  return useChange((file: File) => upload<Schemas["TemplateSetting"]>(PATH, file));
}

export function useRemoveTemplate() {
  return useChange(() => unwrap(api.DELETE(PATH)));
}
