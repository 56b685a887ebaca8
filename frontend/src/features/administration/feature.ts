import { Users } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [{ path: "/administration/*", access: "admin", page: lazy(() => import("./AdministrationPage")) }],
  navigation: [
    {
      to: "/administration",
      label: { en: "Administration", fr: "Administration" },
      icon: Users,
      access: "admin",
      place: "admin",
      order: 40,
    },
  ],
  slots: { welcome: lazy(() => import("./Reminder")) },
} satisfies Feature;
