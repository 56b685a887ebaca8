import { lazy } from "react";
import type { Feature } from "@/app";
import { SignOutItem } from "./SignOut";

export default {
  routes: [
    { path: "/sign-in", access: "public", page: lazy(() => import("./SignInPage")) },
    { path: "/sign-up", access: "public", page: lazy(() => import("./SignUpPage")) },
    { path: "/link", access: "public", page: lazy(() => import("./LinkPage")) },
    { path: "/waiting", access: "public", page: lazy(() => import("./WaitingPage")) },
  ],
  slots: { accountMenu: SignOutItem },
} satisfies Feature;
