import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap, upload } from "@/api";
import { at, pollWhile, useChange } from "../queries";

export type CheckerCampaign = Schemas["CheckerCampaign"];
export type ClaimSet = Schemas["StoredClaimSet"];

const ROOT = "checkers";

/** Read again whenever a campaign ends, which may give its model a record. */
export function useCheckers() {
  const ended = useCheckerCampaigns().data?.filter(({ status }) => status === "completed")[0]?.id;
  return useQuery({
    queryKey: [ROOT, "models", ended],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/checkers")),
    placeholderData: (previous) => previous,
    staleTime: 0,
  });
}

export function useCheckerRecord(model: string) {
  return useQuery({
    queryKey: [ROOT, "record", model],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/checkers/record", { params: { query: { model } } })),
    staleTime: 0,
  });
}

export function useCheckerCampaigns() {
  return useQuery({
    queryKey: [ROOT, "campaigns"],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/checkers/campaigns")),
    refetchInterval: ({ state }) => pollWhile(state.data?.some(({ status }) => status === "running")),
    staleTime: 0,
  });
}

export function useCheckerCampaign(id: string) {
  return useQuery({
    queryKey: [ROOT, "campaign", id],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/checkers/campaigns/{id}", at(id))),
    refetchInterval: ({ state }) => pollWhile(state.data?.status === "running"),
  });
}

export function useCheckerEstimate(model: string) {
  return useQuery({
    queryKey: [ROOT, "estimate", model],
    queryFn: () => unwrap(api.POST("/api/v1/calibration/checkers/estimate", { body: { model } })),
    staleTime: 0,
  });
}

export function useClaimSets() {
  return useQuery({
    queryKey: [ROOT, "sets"],
    queryFn: () => unwrap(api.GET("/api/v1/calibration/checkers/sets")),
  });
}

export const useMeasure = () =>
  useChange((model: string) =>
    unwrap(api.POST("/api/v1/calibration/checkers/campaigns", { body: { model } })),
  );

export const useStopChecker = () =>
  useChange((id: string) => unwrap(api.POST("/api/v1/calibration/checkers/campaigns/{id}/stop", at(id))));

export const useResumeChecker = () =>
  useChange((id: string) => unwrap(api.POST("/api/v1/calibration/checkers/campaigns/{id}/resume", at(id))));

export const useImportClaims = () =>
  useChange((file: File) => upload<ClaimSet>("/api/v1/calibration/checkers/sets", file));

export const useDeleteClaims = () =>
  useChange((id: string) => unwrap(api.DELETE("/api/v1/calibration/checkers/sets/{id}", at(id))));
