import { keepPreviousData, useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { api, unwrap } from "@/api";
import { byId, refreshLists } from "@/features/runs/queries";

const PAGE_SIZE = 200;
const RUNNING_POLL_MS = 5000;

export function useHistory(q: string) {
  return useInfiniteQuery({
    queryKey: ["history", q],
    queryFn: ({ pageParam: before, signal }) =>
      unwrap(api.GET("/api/v1/runs", { params: { query: { q, before, limit: PAGE_SIZE } }, signal })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.pages[0]?.items.some(({ status }) => status === "running") ? RUNNING_POLL_MS : false,
  });
}

export function useDeleteRun(onDeleted: () => void) {
  return useMutation({
    mutationFn: ({ id, ...query }: { id: string; with_documents: boolean }) =>
      unwrap(api.DELETE("/api/v1/runs/{run_id}", { params: { ...byId(id).params, query } })),
    onSuccess: () => refreshLists().then(onDeleted),
  });
}
