import { ChartColumn } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [{ path: "/analytics", access: "admin", page: lazy(() => import("./AnalyticsPage")) }],
  navigation: [
    {
      to: "/analytics",
      label: { en: "Analytics", fr: "Analytique" },
      icon: ChartColumn,
      access: "admin",
      place: "admin",
      order: 30,
    },
  ],
} satisfies Feature;
