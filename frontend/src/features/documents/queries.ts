import { queryOptions, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "@/api";

const PROCESSING_POLL_MS = 700;
const IMAGE_KEPT_MS = 30_000;
const HITS = 20;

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

export interface Drawn {
  bitmap: ImageBitmap;
  words: Schemas["Word"][];
}

export function hasImages(name: string): boolean {
  return /\.(pdf|png|jpe?g|tiff?)$/i.test(name);
}

function imageQuery(id: string, page: number) {
  return queryOptions({
    queryKey: ["document", id, page, "image"],
    queryFn: async ({ signal }): Promise<Drawn> => {
      const params = { path: { document_id: id, page } };
      const { jpeg, words } = await unwrap(
        api.GET("/api/v1/documents/{document_id}/pages/{page}/image", { params, signal }),
      );
      const bytes = Uint8Array.from(atob(jpeg), (character) => character.charCodeAt(0));
      return { bitmap: await createImageBitmap(new Blob([bytes])), words };
    },
    retry: false,
    staleTime: Infinity,
    gcTime: IMAGE_KEPT_MS,
  });
}

export function usePageImage(id: string, page: number, enabled: boolean) {
  return useQuery({ ...imageQuery(id, page), enabled });
}

/** Has the page drawn while the pointer is still on its way to the click. */
export function useDrawAhead({ id, name }: { id: string; name: string }, page: number): () => void {
  const client = useQueryClient();
  return () => void (hasImages(name) && client.prefetchQuery(imageQuery(id, page)));
}

export function useSearch(id: string, q: string) {
  return useQuery({
    queryKey: ["document", id, "search", q],
    queryFn: () =>
      unwrap(
        api.GET("/api/v1/documents/{document_id}/search", {
          params: { path: { document_id: id }, query: { q, limit: HITS } },
        }),
      ),
    staleTime: Infinity,
  });
}

/** `again` is the new document, once it has been asked for. */
export function useRereading(id: string) {
  const start = useMutation({
    mutationFn: () =>
      unwrap(api.POST("/api/v1/documents/{document_id}/reread", { params: { path: { document_id: id } } })),
  });
  const again = useQuery({ ...documentQuery(start.data?.id ?? ""), enabled: start.isSuccess }).data;
  return { start, again };
}

export function useDocumentLimits() {
  return useQuery({
    queryKey: ["document-limits"],
    queryFn: () => unwrap(api.GET("/api/v1/documents/limits")),
    staleTime: Infinity,
  }).data;
}
