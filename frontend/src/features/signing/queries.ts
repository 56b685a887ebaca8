import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, type Schemas, unwrap } from "@/api";
import { queryClient } from "@/app/queries";
import { addToConversation } from "@/features/conversation/queries";
import { byId, type Run, useStarting } from "@/features/runs/queries";

export const MAX_TEXT_CHARACTERS = 500_000;

/** With null for a text, the corrections that were accepted are applied. */
export function useNewVersion({ id }: Run, onStarted?: () => void) {
  const navigate = useNavigate();
  return useStarting(
    (text: string | null, header) =>
      unwrap(
        api.POST("/api/v1/runs/{run_id}/versions", {
          params: { ...byId(id).params, header },
          body: { text },
        }),
      ),
    (version) => {
      onStarted?.();
      addToConversation(version);
      const thread = `/c/${version.conversation_id}`;
      if (location.pathname !== thread) void navigate(thread);
    },
  );
}

export function useOpenMarks({ id, finished_at }: Run) {
  return useQuery({
    queryKey: ["open-marks", id, finished_at],
    queryFn: () => unwrap(api.GET("/api/v1/runs/{run_id}/approval", byId(id))),
  });
}

/** Null withdraws the approval. */
export function useApprove(id: string) {
  return useMutation({
    mutationFn: (body: Schemas["NewApproval"] | null): Promise<unknown> =>
      body
        ? unwrap(api.PUT("/api/v1/runs/{run_id}/approval", { ...byId(id), body }))
        : unwrap(api.DELETE("/api/v1/runs/{run_id}/approval", byId(id))),
    onSuccess: () =>
      queryClient.invalidateQueries({
        predicate: ({ queryKey: [kind, of] }) => of === id && (kind === "run" || kind === "copy"),
      }),
  });
}

export function useReaders(id: string) {
  const queryKey = ["readers", id];
  const onSuccess = () => queryClient.invalidateQueries({ queryKey });
  return {
    list: useQuery({ queryKey, queryFn: () => unwrap(api.GET("/api/v1/runs/{run_id}/readers", byId(id))) }),
    add: useMutation({
      mutationFn: (email: string) =>
        unwrap(api.POST("/api/v1/runs/{run_id}/readers", { ...byId(id), body: { email } })),
      onSuccess,
    }),
    withdraw: useMutation({
      mutationFn: (reader: string) =>
        unwrap(
          api.DELETE("/api/v1/runs/{run_id}/readers/{reader_id}", {
            params: { path: { run_id: id, reader_id: reader } },
          }),
        ),
      onSuccess,
    }),
  };
}

export function useSharedRuns() {
  return useInfiniteQuery({
    queryKey: ["shared-runs"],
    queryFn: ({ pageParam: before }) =>
      unwrap(api.GET("/api/v1/shared-runs", { params: { query: { before } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

/** Not kept once it is closed, so that a withdrawn text is not shown again from memory. */
export function useSharedRun(id: string) {
  return useQuery({
    queryKey: ["shared-run", id],
    queryFn: () => unwrap(api.GET("/api/v1/runs/{run_id}", byId(id))),
    gcTime: 0,
  });
}
