import { BookOpen } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [{ path: "/guide", access: "public", page: lazy(() => import("./GuidePage")) }],
  navigation: [
    {
      to: "/guide",
      label: { en: "Guide", fr: "Guide" },
      icon: BookOpen,
      access: "public",
      place: "sidebar",
      order: 90,
    },
  ],
} satisfies Feature;
