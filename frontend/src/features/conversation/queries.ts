import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "@/api";
import { queryClient } from "@/app/queries";
import { refreshLists, type Run, storeRun } from "@/features/runs/queries";
import { shorten } from "@/lib/text";

const REOPEN_LIMIT_MS = 30_000;
const TITLE_CHARACTERS = 80;

/** The runs themselves are kept one by one, so that a live one redraws alone. */
export interface Outline {
  id: string;
  title: string;
  runIds: string[];
}

function byId(id: string) {
  return { params: { path: { conversation_id: id } } };
}

export function useConversation(id: string) {
  return useQuery({
    queryKey: ["conversation", id],
    queryFn: async (): Promise<Outline> => {
      const [asked, signal] = [Date.now(), AbortSignal.timeout(REOPEN_LIMIT_MS)];
      const { title, runs } = await unwrap(
        api.GET("/api/v1/conversations/{conversation_id}", { ...byId(id), signal }),
      );
      // What the stream has brought in the meantime is newer.
      runs
        .filter((run) => (queryClient.getQueryState(["run", run.id])?.dataUpdatedAt ?? 0) < asked)
        .forEach(storeRun);
      return { id, title, runIds: runs.map((run) => run.id) };
    },
  });
}

/** Shows a new run at once, ahead of the next read of its conversation. */
export function addToConversation({ id, conversation_id, question }: Run): void {
  queryClient.setQueryData<Outline>(["conversation", conversation_id], (outline) => ({
    id: conversation_id,
    title: outline?.title ?? shorten(question, TITLE_CHARACTERS),
    runIds: [...new Set([...(outline?.runIds ?? []), id])],
  }));
}

export function useConversations() {
  return useInfiniteQuery({
    queryKey: ["conversations"],
    queryFn: ({ pageParam: before }) =>
      unwrap(api.GET("/api/v1/conversations", { params: { query: { before } } })),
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
    mutationFn: () => unwrap(api.DELETE("/api/v1/conversations/{conversation_id}", byId(id))),
    onSuccess: () => {
      onDeleted();
      queryClient.removeQueries({ queryKey: ["conversation", id] });
      return refreshLists();
    },
  });
}
