import { keepPreviousData, useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "@/api";
import { queryClient } from "@/app/queries";
import { refreshLists, type Run, storeRun } from "@/features/runs/queries";
import { shorten } from "@/lib/text";
import { toastError } from "@/ui";

const REOPEN_LIMIT_MS = 30_000;
const RUNS_IN_A_PAGE = 10;
const TITLE_CHARACTERS = 80;

/** The runs themselves are kept one by one, so that a live one redraws alone. */
export interface Outline {
  id: string;
  title: string;
  runIds: string[];
  pages: number;
  /** Where the page before these runs ends; null if there is none. */
  earlier: string | null;
}

function byId(id: string) {
  return { params: { path: { conversation_id: id } } };
}

/** Its latest runs; read again, as many pages as were shown. */
export function useConversation(id: string) {
  return useQuery({
    queryKey: ["conversation", id],
    queryFn: async () => {
      const shown = queryClient.getQueryData<Outline>(["conversation", id])?.pages ?? 1;
      let outline = await withEarlier({ id, title: "", runIds: [], pages: 0, earlier: null });
      while (outline.earlier && outline.pages < shown) outline = await withEarlier(outline);
      return outline;
    },
  });
}

export function useEarlierRuns(outline: Outline) {
  return useMutation({
    mutationFn: () => withEarlier({ ...outline, runIds: [] }),
    onSuccess: (page) =>
      queryClient.setQueryData<Outline>(["conversation", outline.id], (now) => ({
        ...page,
        runIds: [...new Set([...page.runIds, ...(now?.runIds ?? [])])],
      })),
    onError: toastError,
  });
}

async function withEarlier({ id, runIds, pages, earlier: before }: Outline): Promise<Outline> {
  const [asked, signal] = [Date.now(), AbortSignal.timeout(REOPEN_LIMIT_MS)];
  const params = { ...byId(id).params, query: { limit: RUNS_IN_A_PAGE, before } };
  const { title, runs, earlier } = await unwrap(
    api.GET("/api/v1/conversations/{conversation_id}", { params, signal }),
  );
  // What the stream has brought in the meantime is newer.
  runs
    .filter((run) => (queryClient.getQueryState(["run", run.id])?.dataUpdatedAt ?? 0) < asked)
    .forEach(storeRun);
  return { id, title, runIds: [...runs.map((run) => run.id), ...runIds], pages: pages + 1, earlier };
}

/** Shows a new run at once, ahead of the next read of its conversation. */
export function addToConversation({ id, conversation_id, question }: Run): void {
  queryClient.setQueryData<Outline>(["conversation", conversation_id], (outline) => ({
    pages: 1,
    earlier: null,
    ...outline,
    id: conversation_id,
    title: outline?.title ?? shorten(question, TITLE_CHARACTERS),
    runIds: [...new Set([...(outline?.runIds ?? []), id])],
  }));
}

export function useConversations(q: string) {
  return useInfiniteQuery({
    queryKey: ["conversations", q],
    queryFn: ({ pageParam: before }) =>
      unwrap(api.GET("/api/v1/conversations", { params: { query: { q, before } } })),
    placeholderData: keepPreviousData,
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

export function useRename(id: string, onRenamed: () => void) {
  return useMutation({
    mutationFn: (title: string) =>
      unwrap(api.PATCH("/api/v1/conversations/{conversation_id}", { ...byId(id), body: { title } })),
    onSuccess: () => refreshLists().then(onRenamed),
  });
}

export function useDeleteConversation(id: string, onDeleted: () => void) {
  return useMutation({
    mutationFn: (query: { with_documents: boolean }) =>
      unwrap(
        api.DELETE("/api/v1/conversations/{conversation_id}", { params: { ...byId(id).params, query } }),
      ),
    onSuccess: () => {
      onDeleted();
      queryClient.removeQueries({ queryKey: ["conversation", id] });
      return refreshLists();
    },
  });
}
