import { ClipboardCheck } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [{ path: "/evaluation/*", access: "admin", page: lazy(() => import("./EvaluationPage")) }],
  navigation: [
    {
      to: "/evaluation",
      label: { en: "Evaluation", fr: "Évaluation" },
      icon: ClipboardCheck,
      access: "admin",
      place: "admin",
      order: 20,
    },
  ],
  slots: {
    reviewerRecord: lazy(() => import("./ReviewerRecord")),
    checkerRecord: lazy(() => import("./checkers/CheckerRecord")),
    bestReviewer: lazy(() => import("./BestReviewer")),
  },
} satisfies Feature;
