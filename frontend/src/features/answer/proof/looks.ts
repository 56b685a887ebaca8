import {
  Ban,
  Brain,
  Check,
  CircleDashed,
  CircleHelp,
  Contrast,
  type LucideIcon,
  Minus,
  Scale,
  SearchX,
  X,
} from "lucide-react";
import type { Schemas } from "@/api";
import type { Tone } from "@/ui";
import type { Verdict } from "./statements";

type Look = { tone: Tone; icon: LucideIcon };

/** Each has a shape of its own, so that none is told by colour alone. In the coverage sentence's order. */
export const VERDICT_LOOKS: Record<Verdict, Look> = {
  supported: { tone: "success", icon: Check },
  unsourced: { tone: "neutral", icon: Brain },
  doubtful: { tone: "warning", icon: CircleHelp },
  partial: { tone: "warning", icon: Contrast },
  absent: { tone: "danger", icon: SearchX },
  contradicted: { tone: "danger", icon: X },
  unchecked: { tone: "neutral", icon: CircleDashed },
  not_factual: { tone: "neutral", icon: Minus },
};

export const LAW_LOOKS: Record<Schemas["LegalReference"]["status"], Look> = {
  found: { tone: "success", icon: Scale },
  repealed: { tone: "warning", icon: Ban },
  not_found: { tone: "danger", icon: SearchX },
  not_checked: { tone: "neutral", icon: CircleDashed },
};
