import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, AS_OPENED, type Schemas, unwrap, upload } from "@/api";
import { useLanguage } from "@/i18n";
import { remembered } from "@/lib/remembered";

export type SavedPipeline = Schemas["SavedPipeline"];
export type Pipeline = SavedPipeline["pipeline"];

/** Handed to the composer by “Annotate a document”, and cleared once it has taken it. */
export const requestedPipeline = remembered("requested-pipeline", "", undefined, "sessionStorage");

const at = (id: string) => ({ params: { path: { pipeline_id: id } } });

export function usePipelines() {
  const language = useLanguage();
  return useQuery({ queryKey: ["pipelines", language], queryFn: () => unwrap(api.GET("/api/v1/pipelines")) });
}

export function usePipeline(id: string, { enabled }: { enabled: boolean }) {
  const language = useLanguage();
  return useQuery({
    queryKey: ["pipelines", language, id],
    queryFn: () => unwrap(api.GET("/api/v1/pipelines/{pipeline_id}", at(id))),
    enabled,
    // The editor takes its first values from this, so they must be fresh.
    gcTime: 0,
    ...AS_OPENED,
  });
}

export function useTrackRecord(id: string) {
  return useQuery({
    queryKey: ["pipelines", "precision", id],
    queryFn: () => unwrap(api.GET("/api/v1/pipelines/{pipeline_id}/precision", at(id))),
  });
}

export function useModels() {
  return useQuery({
    queryKey: ["pipeline-models"],
    queryFn: () => unwrap(api.GET("/api/v1/pipelines/models")),
  });
}

function useChange<Input, Output>(mutationFn: (input: Input) => Promise<Output>) {
  const client = useQueryClient();
  return useMutation({ mutationFn, onSuccess: () => client.invalidateQueries({ queryKey: ["pipelines"] }) });
}

/** Without an id, it creates the pipeline. */
export function useSave(id: string | undefined) {
  return useChange((body: Pipeline) =>
    unwrap(
      id
        ? api.PUT("/api/v1/pipelines/{pipeline_id}", { ...at(id), body })
        : api.POST("/api/v1/pipelines", { body }),
    ),
  );
}

export function useCopy() {
  return useChange((id: string) => unwrap(api.POST("/api/v1/pipelines/{pipeline_id}/copy", at(id))));
}

export function useDelete() {
  return useChange((id: string) => unwrap(api.DELETE("/api/v1/pipelines/{pipeline_id}", at(id))));
}

export function useImport() {
  return useChange((file: File) => upload<SavedPipeline>("/api/v1/pipelines/import", file));
}
