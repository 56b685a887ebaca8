import { Inbox } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "@/app";
import { text } from "./strings";

export default {
  routes: [{ path: "/shared/:runId?", access: "member", page: lazy(() => import("./SharedPage")) }],
  navigation: [
    {
      to: "/shared",
      label: { en: text.en.shared, fr: text.fr.shared },
      icon: Inbox,
      access: "member",
      place: "sidebar",
      order: 18,
    },
  ],
} satisfies Feature;
