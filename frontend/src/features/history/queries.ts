import { keepPreviousData, useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { api, unwrap } from "@/api";
import { byId, refreshLists } from "@/features/runs/queries";
import { type Filters, PERIOD_DAYS } from "./filters";

const PAGE_SIZE = 100;
const DAY_MS = 86_400_000;
const RUNNING_POLL_MS = 5000;

export function useHistory({ period, ...filters }: Filters) {
  return useInfiniteQuery({
    queryKey: ["history", filters, period],
    queryFn: ({ pageParam: before, signal }) => {
      const since = period && new Date(Date.now() - PERIOD_DAYS[period] * DAY_MS).toISOString();
      const query = { ...filters, since, before, limit: PAGE_SIZE };
      return unwrap(api.GET("/api/v1/runs", { params: { query }, signal }));
    },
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
