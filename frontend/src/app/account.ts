import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "@/api";
import type { Access } from "./feature";
import { ACCOUNT_KEY, queryClient } from "./queries";

export type Account = Schemas["Account"];

async function readAccount(): Promise<Account | null> {
  const reply = api.GET("/api/v1/me");
  const account = (await reply).response.status === 401 ? null : await unwrap(reply);
  const before = queryClient.getQueryData<Account | null>(ACCOUNT_KEY);
  // What one account has read must not be there for the next one.
  if (before && before.id !== account?.id) {
    queryClient.removeQueries({ predicate: (query) => query.queryKey[0] !== ACCOUNT_KEY[0] });
  }
  return account;
}

export function useAccountQuery() {
  return useQuery({ queryKey: ACCOUNT_KEY, queryFn: readAccount, retryOnMount: false });
}

/** Null when nobody is signed in. */
export function useAccount(): Account | null {
  return useAccountQuery().data ?? null;
}

/** Call after signing in or out, or changing the account. */
export function refreshAccount(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ACCOUNT_KEY });
}

export function allows(access: Access, account: Account | null): boolean {
  if (access === "public") return true;
  return account?.status === "approved" && (access === "member" || account.is_admin);
}
