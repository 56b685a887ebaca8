import { useStrings, vocabulary } from "@/i18n";
import { Badge, type Tone } from "@/ui";
import type { Run } from "./queries";

const TONES: Record<Run["status"], Tone> = {
  running: "accent",
  completed: "success",
  partial: "warning",
  failed: "danger",
  interrupted: "neutral",
};

export function StatusBadge({ status }: { status: Run["status"] }) {
  return <Badge tone={TONES[status]}>{useStrings(vocabulary).status[status]}</Badge>;
}
