import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [{ path: "/setup", access: "admin", page: lazy(() => import("./SetupPage")) }],
  slots: { welcome: lazy(() => import("./Reminder")) },
} satisfies Feature;
