import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { ApiError } from "@/api";

export const ACCOUNT_KEY = ["me"];

/** A refusal may mean that the session has ended or that the account's rights have changed. */
function recheckAccount(error: Error): void {
  if (error instanceof ApiError && [401, 403].includes(error.status)) {
    void queryClient.invalidateQueries({ queryKey: ACCOUNT_KEY }, { cancelRefetch: false });
  }
}

// With no network mode, an offline browser would hold requests in silence, even for a local gateway.
export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, query) => query.queryKey[0] !== "me" && recheckAccount(error),
  }),
  mutationCache: new MutationCache({ onError: recheckAccount }),
  defaultOptions: {
    queries: {
      networkMode: "always",
      refetchOnReconnect: true,
      staleTime: 5000,
      retryDelay: 500,
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.transient,
    },
    mutations: { networkMode: "always" },
  },
});
