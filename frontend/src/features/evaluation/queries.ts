import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, type Schemas, unwrap, upload } from "@/api";

export type Campaign = Schemas["Campaign"];
export type CampaignSummary = Schemas["CampaignSummary"];
export type CampaignRequest = Schemas["CampaignRequest"];
export type CaseResult = Schemas["CaseResult"];
export type StoredCase = Schemas["StoredCase"];
export type Case = StoredCase["case"];
export type Pattern = Case["pattern"];
export type Domain = Case["domain"];
export type Outcome = CaseResult["outcome"];

const ROOT = "calibration";
const POLL_MS = 1500;

export const at = (id: string) => ({ params: { path: { id } } });
export const pollWhile = (running: boolean | undefined) => (running ? POLL_MS : false);

export function useCampaigns() {
  return useQuery({
    queryKey: [ROOT, "campaigns"],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/campaigns")),
    refetchInterval: ({ state }) => pollWhile(state.data?.some(({ status }) => status === "running")),
  });
}

export function useCampaign(id: string) {
  return useQuery({
    queryKey: [ROOT, "campaign", id],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/campaigns/{id}", at(id))),
    refetchInterval: ({ state }) => pollWhile(state.data?.status === "running"),
  });
}

/** Read again whenever the case gains a trial. */
export function useTrials(id: string, result: CaseResult) {
  const params = { path: { id, case_id: result.id } };
  return useQuery({
    queryKey: [ROOT, "trials", id, result.id, result.grades],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/campaigns/{id}/cases/{case_id}", { params })),
  });
}

export function useComparison(id: string, other_id: string) {
  const params = { path: { id, other_id } };
  return useQuery({
    queryKey: [ROOT, "comparison", id, other_id],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/campaigns/{id}/against/{other_id}", { params })),
    staleTime: 0,
  });
}

export function useEstimate(body: CampaignRequest) {
  return useQuery({
    queryKey: [ROOT, "estimate", body],
    queryFn: () => unwrap(api.POST("/api/v1/calibration/estimate", { body })),
    staleTime: 0,
  });
}

export function useReviewers() {
  return useQuery({
    queryKey: [ROOT, "reviewers"],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/reviewers")),
    staleTime: 0,
  });
}

export function useRecord(model: string) {
  return useQuery({
    queryKey: [ROOT, "record", model],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/record", { params: { query: { model } } })),
  });
}

export function useCases() {
  return useQuery({ queryKey: [ROOT, "cases"], queryFn: () => unwrap(api.GET("/api/v1/calibration/cases")) });
}

/** An assignment also shows in the settings, so every change refreshes whatever is on screen. */
export function useChange<Input, Output>(mutationFn: (input: Input) => Promise<Output>) {
  const client = useQueryClient();
  return useMutation({ mutationFn, onSettled: () => client.invalidateQueries() });
}

export const useStart = () =>
  useChange((body: CampaignRequest) => unwrap(api.POST("/api/v1/calibration/campaigns", { body })));

export const useStop = () =>
  useChange((id: string) => unwrap(api.POST("/api/v1/calibration/campaigns/{id}/stop", at(id))));

export const useResume = () =>
  useChange((id: string) => unwrap(api.POST("/api/v1/calibration/campaigns/{id}/resume", at(id))));

export const useAssign = () =>
  useChange((model: string) => unwrap(api.PUT("/api/v1/calibration/reviewer", { body: { model } })));

export const useImportCase = () =>
  useChange((file: File) => upload<StoredCase>("/api/v1/calibration/cases/import", file));

export const useDeleteCase = () =>
  useChange((id: string) => unwrap(api.DELETE("/api/v1/calibration/cases/{id}", at(id))));

export const useSaveCase = (id: string | undefined) =>
  useChange((body: Schemas["CaseSubmission"]) =>
    unwrap(
      id
        ? api.PUT("/api/v1/calibration/cases/{id}", { ...at(id), body })
        : api.POST("/api/v1/calibration/cases", { body }),
    ),
  );
