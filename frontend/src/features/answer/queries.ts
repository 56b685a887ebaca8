import { useMutation, useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "@/api";
import { queryClient } from "@/app/queries";
import { byId } from "@/features/runs/queries";

export function useFollowUps(id: string) {
  return useQuery({
    queryKey: ["follow-ups", id],
    queryFn: () => unwrap(api.GET("/api/v1/runs/{run_id}/follow-ups", byId(id))),
    staleTime: Infinity,
  });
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
