import {
  keepPreviousData,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { api, AS_OPENED, type Schemas, unwrap } from "@/api";

export type Person = Schemas["ManagedAccount"];

const byId = (account_id: string) => ({ params: { path: { account_id } } });

export function usePeople(filter: { q?: string; status?: Person["status"] }, enabled = true) {
  return useInfiniteQuery({
    queryKey: ["administration", "accounts", filter],
    queryFn: ({ pageParam: before, signal }) =>
      unwrap(api.GET("/api/v1/admin/accounts", { params: { query: { ...filter, before } }, signal })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    placeholderData: keepPreviousData,
    staleTime: 0,
    enabled,
  });
}

export function useLog() {
  return useInfiniteQuery({
    queryKey: ["administration", "log"],
    queryFn: ({ pageParam: before }) =>
      unwrap(api.GET("/api/v1/admin/audit", { params: { query: { before } } })),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    staleTime: 0,
  });
}

export function useEventSettings(id: string) {
  return useQuery({
    queryKey: ["administration", "events", id],
    queryFn: () => unwrap(api.GET("/api/v1/admin/accounts/{account_id}/events", byId(id))),
    gcTime: 0,
    ...AS_OPENED,
  });
}

export function saveEventSettings(id: string, body: Schemas["EventSettings-Input"]) {
  return unwrap(api.PUT("/api/v1/admin/accounts/{account_id}/events", { ...byId(id), body }));
}

export function changeRights(id: string, body: Schemas["RightsChange"]) {
  return unwrap(api.PATCH("/api/v1/admin/accounts/{account_id}", { ...byId(id), body }));
}

/** Only if it still has the status that the list showed. */
export function deleteAccount({ id, status }: Person) {
  const params = { ...byId(id).params, query: { status } };
  return unwrap(api.DELETE("/api/v1/admin/accounts/{account_id}", { params }));
}

export function issueLink(id: string) {
  return unwrap(api.POST("/api/v1/admin/accounts/{account_id}/reset-link", byId(id)));
}

export function invite(body: Schemas["Invitation"]) {
  return unwrap(api.POST("/api/v1/admin/accounts", { body }));
}

/** `onDone` is called even if the change has taken its own row off the page. */
export function useAction<Result>(mutationFn: () => Promise<Result>, onDone?: () => void) {
  const client = useQueryClient();
  return useMutation({
    mutationFn,
    gcTime: 0,
    onSuccess: () => client.invalidateQueries({ queryKey: ["administration"] }).then(onDone),
  });
}
