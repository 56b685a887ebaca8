import { BadgeCheck, PencilLine, UserPlus } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import type { Run } from "@/features/runs/queries";
import { useStrings } from "@/i18n";
import { Button, Row } from "@/ui";
import { text } from "./strings";

const STEPS = {
  edit: { icon: PencilLine, Dialog: lazy(() => import("./Editor")) },
  approve: { icon: BadgeCheck, Dialog: lazy(() => import("./Approval")) },
  share: { icon: UserPlus, Dialog: lazy(() => import("./Readers")) },
};
type Step = keyof typeof STEPS;

export interface StepProps {
  run: Run;
  onClose: () => void;
}

/** What takes a checked text to its signature. */
export function Signing({ run }: { run: Run }) {
  const t = useStrings(text);
  const [opened, setOpened] = useState<Step>();
  const offered: Step[] = run.approval ? ["edit", "share"] : ["edit", "approve", "share"];
  const Opened = opened && STEPS[opened].Dialog;
  return (
    <Row className="screen-only">
      {offered.map((step) => (
        <Button key={step} size="small" icon={STEPS[step].icon} onClick={() => setOpened(step)}>
          {t[step]}
        </Button>
      ))}
      <Suspense>{Opened && <Opened run={run} onClose={() => setOpened(undefined)} />}</Suspense>
    </Row>
  );
}
