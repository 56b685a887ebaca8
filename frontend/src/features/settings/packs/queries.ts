import { useQuery } from "@tanstack/react-query";
import { api, AS_OPENED, download, ifUnchanged, type Schemas, unwrap, upload } from "@/api";
import { useChange } from "../useChange";

export type Pack = Schemas["Pack-Output"];

export const GENERAL = "general";

const byId = (pack_id: string) => ({ params: { path: { pack_id } } });

/** Read by itself, which the list's copy is not, it has a version for its save to name. */
export function usePack(id: string) {
  return useQuery({
    queryKey: ["settings", "pack", id],
    queryFn: () => unwrap(api.GET("/api/v1/packs/{pack_id}", byId(id))),
    gcTime: 0,
    ...AS_OPENED,
  });
}

export function useSavePack(fresh: boolean) {
  return useChange((body: Pack) =>
    fresh
      ? unwrap(api.POST("/api/v1/admin/packs", { body }))
      : unwrap(
          api.PUT("/api/v1/admin/packs/{pack_id}", {
            ...byId(body.id),
            body,
            headers: ifUnchanged(`/api/v1/packs/${body.id}`),
          }),
        ),
  );
}

export function useDeletePack() {
  return useChange((id: string) => unwrap(api.DELETE("/api/v1/admin/packs/{pack_id}", byId(id))));
}

export function useImportPack() {
  return useChange(({ file, replace }: { file: File; replace: boolean }) =>
    upload<Pack>(`/api/v1/admin/packs/import?replace=${replace}`, file),
  );
}

export function exportPack(id: string): Promise<void> {
  return download(`/api/v1/admin/packs/${id}/export`);
}
