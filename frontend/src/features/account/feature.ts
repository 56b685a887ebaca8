import { KeyRound, UserRound } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [{ path: "/account/*", access: "member", page: lazy(() => import("./AccountPage")) }],
  navigation: [
    {
      to: "/account",
      label: { en: "My account", fr: "Mon compte" },
      icon: UserRound,
      access: "member",
      place: "account",
      order: 0,
    },
    {
      to: "/account/keys",
      label: { en: "API keys", fr: "Clés d’API" },
      icon: KeyRound,
      access: "member",
      place: "account",
      order: 1,
    },
  ],
} satisfies Feature;
