import { History } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [{ path: "/history", access: "member", page: lazy(() => import("./HistoryPage")) }],
  navigation: [
    {
      to: "/history",
      label: { en: "History", fr: "Historique" },
      icon: History,
      access: "member",
      place: "sidebar",
      order: 10,
    },
  ],
} satisfies Feature;
