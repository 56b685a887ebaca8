import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "@/api";

const PROCESSING_POLL_MS = 700;

export function documentQuery(id: string) {
  return queryOptions({
    queryKey: ["document", id],
    queryFn: () =>
      unwrap(api.GET("/api/v1/documents/{document_id}", { params: { path: { document_id: id } } })),
    refetchInterval: ({ state }) => state.data?.status === "processing" && PROCESSING_POLL_MS,
  });
}

export function useDocument(id: string) {
  return useQuery(documentQuery(id));
}

export function usePage(id: string, page: number) {
  return useQuery({
    queryKey: ["document", id, page],
    queryFn: () =>
      unwrap(
        api.GET("/api/v1/documents/{document_id}/pages/{page}", {
          params: { path: { document_id: id, page } },
        }),
      ),
    staleTime: Infinity,
  });
}

export function useDocumentLimits() {
  return useQuery({
    queryKey: ["document-limits"],
    queryFn: () => unwrap(api.GET("/api/v1/documents/limits")),
    staleTime: Infinity,
  }).data;
}
