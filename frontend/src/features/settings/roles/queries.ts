import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Schemas, unwrap } from "@/api";
import { useChange } from "../useChange";

export type RoleState = Schemas["RoleState"];
export type Role = RoleState["role"];

export function useRoles() {
  return useQuery({ queryKey: ["settings", "roles"], queryFn: () => unwrap(api.GET("/api/v1/admin/roles")) });
}

export function useAssign({ role, version }: RoleState) {
  const [opened] = useState(version);
  return useChange((body: Schemas["RoleAssignment-Input"]) =>
    unwrap(
      api.PUT("/api/v1/admin/roles/{role}", {
        params: { path: { role }, header: { "if-match": opened } },
        body,
      }),
    ),
  );
}
