import { useMutation, useQuery } from "@tanstack/react-query";
import { api, download, type Schemas, unwrap } from "@/api";
import { language } from "@/i18n";

export type Analytics = Schemas["Analytics"];
export type Period = { days: number } | { first_day: string; last_day: string };

export function useAnalytics(period: Period) {
  const query = { ...period, timezone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  return useQuery({
    queryKey: ["analytics", query],
    queryFn: () => unwrap(api.GET("/api/v1/analytics", { params: { query } })),
    staleTime: 0,
  });
}

/** Takes the window that the server reported, so that the file holds the runs on screen and no later one. */
export function useExport() {
  return useMutation({
    mutationFn: (shown: Analytics["window"]) =>
      download(
        `/api/v1/analytics/runs.csv?${new URLSearchParams({ ...shown, headings: language.get() }).toString()}`,
      ),
  });
}
