import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import { api, ApiError, type Schemas, unwrap } from "@/api";
import { queryClient } from "@/app/queries";
import { toastError } from "@/ui";
import { countInVisit, settleInVisit, updateInVisit } from "./visit";

export type Run = Schemas["Run"];
export type RunRequest = Schemas["RunRequest-Input"];

/** Behind the stream, in case a proxy holds it open and silent. */
const SAFETY_POLL_MS = 15_000;
/** Calls in flight when a run is stopped still end, and add their cost. */
const AFTER_STOP_MS = 130_000;
const AFTER_STOP_POLL_MS = 4000;

export function byId(id: string) {
  return { params: { path: { run_id: id } } };
}

export function runQuery(id: string) {
  return queryOptions({
    queryKey: ["run", id],
    queryFn: () => readRun(id),
    staleTime: 60_000,
    refetchInterval: ({ state: { data: run } }) => {
      if (run?.status === "running") return SAFETY_POLL_MS;
      const justStopped =
        run?.status === "interrupted" && Date.now() - Date.parse(run.finished_at ?? "") < AFTER_STOP_MS;
      return justStopped && AFTER_STOP_POLL_MS;
    },
  });
}

async function readRun(id: string): Promise<Run> {
  try {
    const run = await unwrap(api.GET("/api/v1/runs/{run_id}", byId(id)));
    updateInVisit(run);
    return run;
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) settleInVisit(id);
    throw error;
  }
}

export function useRun(id: string) {
  return useQuery(runQuery(id));
}

/** Every view of a run reads this one copy, wherever its latest state came from. */
export function storeRun(run: Run): void {
  queryClient.setQueryData(["run", run.id], run);
  updateInVisit(run);
}

export function refreshLists(): Promise<void> {
  const lists = ["conversation", "conversations", "history"];
  return queryClient.invalidateQueries({ predicate: ({ queryKey }) => lists.includes(String(queryKey[0])) });
}

export function useStartRun(onStarted: (run: Run) => void) {
  return useStarting(
    (body: RunRequest, header) => unwrap(api.POST("/api/v1/runs", { body, params: { header } })),
    onStarted,
  );
}

/** Sending the same request again after a lost reply gives the same run, not a second one to pay for. */
export function useStarting<Body>(
  send: (body: Body, header: { "idempotency-key": string }) => Promise<Run>,
  onStarted: (run: Run) => void,
) {
  const attempt = useRef({ request: "", key: "" });
  return useMutation({
    mutationFn: (body: Body) => {
      const request = JSON.stringify(body);
      if (attempt.current.request !== request)
        attempt.current = { request, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
      return send(body, { "idempotency-key": attempt.current.key });
    },
    onSuccess: (run) => {
      attempt.current = { request: "", key: "" };
      countInVisit(run);
      storeRun(run);
      onStarted(run);
      void refreshLists();
    },
  });
}

/** `body` may give a resumed run a new cost limit. */
export function useRunAction(action: "stop" | "resume", body?: Schemas["Resumption"]) {
  return useMutation({
    mutationFn: (id: string) =>
      unwrap(
        action === "stop"
          ? api.POST("/api/v1/runs/{run_id}/stop", byId(id))
          : api.POST("/api/v1/runs/{run_id}/resume", { ...byId(id), body }),
      ),
    onSuccess: (run) => {
      if (action === "resume") countInVisit(run);
      storeRun(run);
      void queryClient.invalidateQueries({ queryKey: ["history"] });
    },
    onError: toastError,
  });
}
