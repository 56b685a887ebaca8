import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "@/api";
import { refreshAccount } from "@/app";

export function useSavePreferences() {
  return useMutation({
    mutationFn: (body: Schemas["Preferences"]) => unwrap(api.PATCH("/api/v1/me", { body })),
    onSuccess: refreshAccount,
  });
}

export function useSecurity() {
  return useQuery({
    queryKey: ["account", "security"],
    queryFn: () => unwrap(api.GET("/api/v1/me/security")),
  });
}

export function useKeys() {
  return useQuery({ queryKey: ["account", "keys"], queryFn: () => unwrap(api.GET("/api/v1/me/keys")) });
}

function useChange<Given, Result>(mutationFn: (given: Given) => Promise<Result>) {
  const client = useQueryClient();
  // No cache keeps a password or a new key once its form is gone.
  return useMutation({
    mutationFn,
    gcTime: 0,
    onSuccess: () => client.invalidateQueries({ queryKey: ["account"] }),
  });
}

export function useChangePassword() {
  return useChange((body: Schemas["PasswordChange"]) => unwrap(api.PUT("/api/v1/me/password", { body })));
}

export function useRevokeSignIn() {
  return useChange((sign_in_id: string) =>
    unwrap(api.DELETE("/api/v1/me/sign-ins/{sign_in_id}", { params: { path: { sign_in_id } } })),
  );
}

export function useCreateKey() {
  return useChange((name: string) => unwrap(api.POST("/api/v1/me/keys", { body: { name } })));
}

export function useRevokeKey() {
  return useChange((key_id: string) =>
    unwrap(api.DELETE("/api/v1/me/keys/{key_id}", { params: { path: { key_id } } })),
  );
}

type ProviderId = Schemas["LinkableProvider"]["id"];

export function useLinkedProviders() {
  return useQuery({
    queryKey: ["account", "providers"],
    queryFn: () => unwrap(api.GET("/api/v1/auth/providers/linked")),
  });
}

export function useLinkProvider() {
  return useMutation({
    mutationFn: (provider_id: ProviderId) =>
      unwrap(api.POST("/api/v1/auth/providers/{provider_id}/link", { params: { path: { provider_id } } })),
  });
}

export function useUnlinkProvider() {
  return useChange((provider_id: ProviderId) =>
    unwrap(api.DELETE("/api/v1/auth/providers/{provider_id}/link", { params: { path: { provider_id } } })),
  );
}
