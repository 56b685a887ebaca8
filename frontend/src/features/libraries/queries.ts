import { keepPreviousData, useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "@/api";
import { queryClient } from "@/app/queries";

export type Library = Schemas["Library"];
export type Status = Schemas["LibraryDocument"]["status"];

const BUSY_POLL_MS = 1000;
const PAGE_SIZE = 50;
const HITS = 20;

export function byId(id: string) {
  return { params: { path: { library_id: id } } };
}

export function refresh(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ["libraries"] });
}

/** Any change to a library or a document. The lists are read again before `onDone`. */
export function useChange<Given = void, Result = unknown>(
  change: (given: Given) => Promise<Result>,
  onDone?: (result: Result) => void,
) {
  return useMutation({
    mutationFn: change,
    onSuccess: (result) => refresh().then(() => onDone?.(result)),
  });
}

export function useLibrary(id: string) {
  return useQuery({
    queryKey: ["libraries", id],
    queryFn: () => unwrap(api.GET("/api/v1/libraries/{library_id}", byId(id))),
    refetchInterval: ({ state }) => Boolean(state.data?.processing) && BUSY_POLL_MS,
  });
}

/** The counts are part of the key, so the list follows the reading of new files. */
export function useContents({ id, ready, refused }: Library, q: string, status?: Status) {
  return useInfiniteQuery({
    queryKey: ["libraries", id, "documents", q, status, ready, refused],
    queryFn: ({ pageParam: before, signal }) => {
      const params = { ...byId(id).params, query: { q, status, before, limit: PAGE_SIZE } };
      return unwrap(api.GET("/api/v1/libraries/{library_id}/documents", { params, signal }));
    },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    placeholderData: keepPreviousData,
  });
}

export function useSearch(id: string, q: string) {
  return useQuery({
    queryKey: ["libraries", id, "search", q],
    queryFn: ({ signal }) => {
      const params = { ...byId(id).params, query: { q, limit: HITS } };
      return unwrap(api.GET("/api/v1/libraries/{library_id}/search", { params, signal }));
    },
    enabled: q !== "",
    refetchOnWindowFocus: false,
  });
}

export function useShares(id: string) {
  return useQuery({
    queryKey: ["libraries", id, "shares"],
    queryFn: () => unwrap(api.GET("/api/v1/libraries/{library_id}/shares", byId(id))),
  });
}

export function useQuote({ id, ready }: Library) {
  return useQuery({
    queryKey: ["libraries", id, "embedding", ready],
    queryFn: () => unwrap(api.GET("/api/v1/libraries/{library_id}/embedding", byId(id))),
    refetchInterval: ({ state }) => Boolean(state.data?.running) && BUSY_POLL_MS,
  });
}

export function useOwnDocuments() {
  return useInfiniteQuery({
    queryKey: ["libraries", "attached"],
    queryFn: ({ pageParam: before }) =>
      unwrap(api.GET("/api/v1/documents", { params: { query: { before, limit: PAGE_SIZE } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => (page.length === PAGE_SIZE ? page.at(-1)?.created_at : undefined),
    select: ({ pages }) => pages.flat(),
    staleTime: 0,
  });
}
