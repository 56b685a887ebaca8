import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [{ path: "/check", access: "member", page: lazy(() => import("./CheckPage")) }],
} satisfies Feature;
