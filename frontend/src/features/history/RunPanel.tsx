import { MessageSquare } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import Cockpit from "@/features/cockpit/Cockpit";
import { keepCriteriaOf } from "@/features/composer/draft";
import { Question } from "@/features/runs/Question";
import { useRun, useStartRun } from "@/features/runs/queries";
import { RunView } from "@/features/runs/RunView";
import { useStrings } from "@/i18n";
import { remembered } from "@/lib/remembered";
import { LinkButton, Loaded, Segmented, SidePanel, Stack, toastError } from "@/ui";
import { text } from "./strings";

const panelWidth = remembered("history.width", 580);

export function RunPanel({ id, onClose }: { id: string; onClose: () => void }) {
  const t = useStrings(text);
  const navigate = useNavigate();
  const query = useRun(id);
  const start = useStartRun((run) => {
    keepCriteriaOf(run);
    void navigate(`/c/${run.conversation_id}`);
  });
  const [view, setView] = useState<"answer" | "detail">("answer");
  const actions = query.data && (
    <LinkButton size="small" icon={MessageSquare} to={`/c/${query.data.conversation_id}?run=${id}`}>
      {t.reopen}
    </LinkButton>
  );
  const views = [
    { value: "answer", label: t.answer },
    { value: "detail", label: t.detail },
  ] as const;
  return (
    <SidePanel title={t.panel} width={panelWidth} actions={actions} onClose={onClose}>
      <Loaded query={query}>
        {(run) => (
          <Stack>
            <Question run={run} />
            <Segmented hideLabel label={t.panel} value={view} options={views} onChange={setView} />
            <div hidden={view !== "answer"}>
              <RunView
                stoppable
                run={run}
                onDetail={() => setView("detail")}
                onRerun={(request) => start.mutate(request, { onError: toastError })}
              />
            </div>
            {view === "detail" && <Cockpit run={run} />}
          </Stack>
        )}
      </Loaded>
    </SidePanel>
  );
}
