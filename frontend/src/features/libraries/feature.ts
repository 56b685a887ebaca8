import { Library } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [
    { path: "/libraries", access: "member", page: lazy(() => import("./LibrariesPage")) },
    { path: "/libraries/:libraryId", access: "member", page: lazy(() => import("./LibraryPage")) },
  ],
  navigation: [
    {
      to: "/libraries",
      label: { en: "Documents", fr: "Documents" },
      icon: Library,
      access: "member",
      place: "sidebar",
      order: 15,
    },
  ],
} satisfies Feature;
