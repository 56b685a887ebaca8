import { Slot } from "@/app";
import type { Run, RunRequest } from "@/features/runs/queries";
import { useStrings, vocabulary } from "@/i18n";
import { Badge } from "@/ui";
import { AnswerText } from "./AnswerText";
import { Banner } from "./Banner";
import { CouncilRecord } from "./Council";
import { DebateOutcome } from "./Debate";
import { Notes, Reservations } from "./Diagnostics";
import { FollowUps } from "./FollowUps";
import { Part } from "./Part";
import { LawList } from "./proof/Law";
import { Repairs } from "./proof/Repairs";
import { Criteria } from "./Review";
import { DocumentList, SourceList } from "./Sources";
import { text } from "./strings";
import { Toolbar } from "./Toolbar";

export interface AnswerActions {
  onDetail: () => void;
  onRerun: (request: RunRequest) => void;
  /** Left out where no follow-up can be asked. */
  onFollowUp?: (question: string) => void;
}

export function Answer({ run, onFollowUp, ...actions }: { run: Run } & AnswerActions) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const criteria = run.debate?.arbitration?.criteria ?? run.rounds.at(-1)?.audit.criteria ?? [];
  const grounding = run.grounding_status && (
    <Badge tone={run.grounding_status === "reussi" ? "success" : "warning"}>
      {v.grounding[run.grounding_status]}
    </Badge>
  );
  return (
    <>
      <Banner run={run} />
      <Reservations run={run} />
      {run.markup ? <Slot name="annotationResult" run={run} /> : <AnswerText run={run} />}
      <Repairs repairs={run.repairs} />
      <LawList references={run.legal_references} />
      {run.sources.length > 0 && (
        <Part title={t.sources} aside={grounding}>
          <SourceList sources={run.sources} />
        </Part>
      )}
      {run.documents.length > 0 && !run.markup && (
        <Part title={t.documents}>
          <DocumentList documents={run.documents} />
        </Part>
      )}
      {criteria.length > 0 && (
        <Part title={t.criteria}>
          <Criteria checks={criteria} />
        </Part>
      )}
      {run.debate && <DebateOutcome run={run} debate={run.debate} />}
      {run.council && <CouncilRecord run={run} council={run.council} />}
      <Notes run={run} />
      <Toolbar run={run} {...actions} />
      {onFollowUp && <FollowUps run={run} onAsk={onFollowUp} />}
    </>
  );
}
