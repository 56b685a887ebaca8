import { Settings } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [{ path: "/settings/*", access: "admin", page: lazy(() => import("./SettingsPage")) }],
  navigation: [
    {
      to: "/settings",
      label: { en: "Settings", fr: "Réglages" },
      icon: Settings,
      access: "admin",
      place: "admin",
      order: 10,
    },
  ],
  slots: { welcome: lazy(() => import("./rules/Reminder")) },
} satisfies Feature;
