import { useMutation, usePrefetchQuery, useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "@/api";
import { queryClient } from "@/app/queries";
import { byId, type Run } from "@/features/runs/queries";

export function useFollowUps(id: string) {
  return useQuery({
    queryKey: ["follow-ups", id],
    queryFn: () => unwrap(api.GET("/api/v1/runs/{run_id}/follow-ups", byId(id))),
    staleTime: Infinity,
  });
}

/** The server marks the text, as it does for the exports. It is read ahead, so that a click copies at once. */
export function useCopy({ id, finished_at }: Run) {
  const query = {
    queryKey: ["copy", id, finished_at],
    queryFn: () => unwrap(api.GET("/api/v1/runs/{run_id}/copy", byId(id))),
    staleTime: Infinity,
  };
  usePrefetchQuery(query);
  return async () => {
    const { markdown, html } = await queryClient.fetchQuery(query);
    return { "text/plain": markdown, "text/html": html };
  };
}

export function useFeedback(id: string) {
  return useQuery({
    queryKey: ["feedback", id],
    queryFn: () => unwrap(api.GET("/api/v1/runs/{run_id}/feedback", byId(id))),
    staleTime: Infinity,
  });
}

/** Null withdraws it. */
export function useGiveFeedback(id: string) {
  return useMutation({
    mutationFn: (body: Schemas["NewFeedback"] | null) =>
      body
        ? unwrap(api.PUT("/api/v1/runs/{run_id}/feedback", { ...byId(id), body }))
        : unwrap(api.DELETE("/api/v1/runs/{run_id}/feedback", byId(id))).then(() => null),
    onSuccess: (feedback) => queryClient.setQueryData(["feedback", id], feedback),
  });
}
