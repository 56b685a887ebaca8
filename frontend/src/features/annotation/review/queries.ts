import { type Mutation, useIsMutating, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, download, type Schemas, unwrap } from "@/api";
import { language, useStrings } from "@/i18n";
import { toastError } from "@/ui";
import { text } from "./strings";

export type Review = Schemas["AnnotationReview"];
export type Annotation = Schemas["Annotation"];
export type Verdict = Review["ratings"]["verdicts"][string];

export function useReview(run: Schemas["Run"]) {
  return useQuery({
    queryKey: ["annotations", run.id, run.status],
    queryFn: () =>
      unwrap(api.GET("/api/v1/runs/{run_id}/annotations", { params: { path: { run_id: run.id } } })),
  });
}

export function usePageText(documentId: string, page: number) {
  const path = { document_id: documentId, page };
  return useQuery({
    queryKey: ["annotated-page", documentId, page],
    queryFn: () => unwrap(api.GET("/api/v1/documents/{document_id}/pages/{page}", { params: { path } })),
    staleTime: Infinity,
  });
}

export function useRate(runId: string) {
  const client = useQueryClient();
  return useMutation({
    mutationKey: ["rate", runId],
    // One at a time, or a slow reply would bring back older counts.
    scope: { id: `rate-${runId}` },
    mutationFn: ({ id, verdict }: { id: string; verdict: Verdict | null }) =>
      unwrap(
        api.PUT("/api/v1/runs/{run_id}/annotations/{annotation_id}/verdict", {
          params: { path: { run_id: runId, annotation_id: id } },
          body: { verdict },
        }),
      ),
    onSuccess: (ratings) => {
      client.setQueriesData<Review>(
        { queryKey: ["annotations", runId] },
        (old) => old && { ...old, ratings },
      );
      void client.invalidateQueries({ queryKey: ["pipelines", "precision"] });
    },
    onError: toastError,
  });
}

/** It takes its turn after the verdicts still being saved, and is not made if one of them is refused. */
export function useExport(runId: string) {
  const client = useQueryClient();
  const t = useStrings(text);
  const exporting = useMutation({
    mutationKey: ["export-annotations", runId],
    scope: { id: `rate-${runId}` },
    mutationFn: ({ format, awaited }: { format: string; awaited: Mutation[] }) => {
      if (awaited.some(({ state }) => state.status === "error")) throw new Error(t.notExported);
      return download(`/api/v1/runs/${runId}/annotations/export?format=${format}&headings=${language.get()}`);
    },
    onError: toastError,
  });
  return (format: string) => {
    const awaited = client.getMutationCache().findAll({ mutationKey: ["rate", runId], status: "pending" });
    exporting.mutate({ format, awaited });
  };
}

export function useIsExporting(runId: string): boolean {
  return useIsMutating({ mutationKey: ["export-annotations", runId] }) > 0;
}
