import { Workflow } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "@/app";

export default {
  routes: [
    { path: "/pipelines", access: "member", page: lazy(() => import("./pipelines/PipelinesPage")) },
    { path: "/pipelines/:id", access: "member", page: lazy(() => import("./pipelines/PipelinePage")) },
  ],
  navigation: [
    {
      to: "/pipelines",
      label: { en: "Pipelines", fr: "Pipelines" },
      icon: Workflow,
      access: "member",
      place: "sidebar",
      order: 20,
    },
  ],
  slots: {
    pipelinePicker: lazy(() => import("./pipelines/PipelinePicker")),
    annotationResult: lazy(() => import("./review/AnnotationResult")),
    annotationExports: lazy(() => import("./review/ExportItems")),
  },
} satisfies Feature;
