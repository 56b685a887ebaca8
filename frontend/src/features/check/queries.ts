import { useIsMutating, useMutation } from "@tanstack/react-query";
import { api, unwrap } from "@/api";
import { queryClient } from "@/app/queries";
import type { Run } from "@/features/runs/queries";
import { toastError } from "@/ui";
import type { Correction } from "./findings";

/** Null withdraws the choice. A run's choices are saved one after another, so that the last click wins. */
export function useDecide(runId: string, correctionId: string) {
  return useMutation({
    mutationKey: ["decision", runId],
    scope: { id: `decision-${runId}` },
    mutationFn: (decision: Correction["decision"]) =>
      unwrap(
        api.PUT("/api/v1/runs/{run_id}/corrections/{correction_id}", {
          params: { path: { run_id: runId, correction_id: correctionId } },
          body: { decision },
        }),
      ),
    onSuccess: (saved) =>
      queryClient.setQueryData<Run>(
        ["run", runId],
        (run) =>
          run && {
            ...run,
            corrections: run.corrections.map((each) => (each.id === saved.id ? saved : each)),
          },
      ),
    onError: toastError,
  });
}

export function useIsDeciding(runId: string): boolean {
  return useIsMutating({ mutationKey: ["decision", runId] }) > 0;
}
