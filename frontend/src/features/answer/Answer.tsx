import { Slot } from "@/app";
import { CheckedText } from "@/features/check/CheckedText";
import type { Run, RunRequest } from "@/features/runs/queries";
import { Signing } from "@/features/signing/Signing";
import { Stamp } from "@/features/signing/Stamp";
import { useMessage, useStrings, vocabulary } from "@/i18n";
import { Badge, Muted } from "@/ui";
import { AnswerText } from "./AnswerText";
import { Banner } from "./Banner";
import { CouncilRecord } from "./Council";
import { DebateOutcome } from "./Debate";
import { Notes, Reservations } from "./Diagnostics";
import { FollowUps } from "./FollowUps";
import { Part } from "./Part";
import { LawList } from "./proof/Law";
import { Repairs } from "./proof/Repairs";
import { OwnText } from "./proof/wording";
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
  const message = useMessage();
  const reach = run.diagnostics.find(({ code }) => code === "library_searched");
  const grounding = run.grounding_status && (
    <Badge tone={run.grounding_status === "reussi" ? "success" : "warning"}>
      {v.grounding[run.grounding_status]}
    </Badge>
  );
  return (
    <OwnText value={run.own_text?.layout === "lines"}>
      <Banner run={run} />
      <Stamp run={run} />
      <Reservations run={run} />
      <Body run={run} />
      <Repairs repairs={run.repairs} />
      <LawList references={run.legal_references} />
      {run.sources.length > 0 && (
        <Part title={t.sources} aside={grounding}>
          <SourceList sources={run.sources} />
        </Part>
      )}
      {(run.documents.length > 0 || reach) && !run.markup && (
        <Part title={t.documents}>
          {reach && <Muted small>{message(reach)}</Muted>}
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
      {!run.markup && !run.read_only && <Signing run={run} />}
      <Toolbar run={run} {...actions} />
      {onFollowUp && !run.own_text && <FollowUps run={run} onAsk={onFollowUp} />}
    </OwnText>
  );
}

function Body({ run }: { run: Run }) {
  if (run.markup) return <Slot name="annotationResult" run={run} />;
  return run.own_text ? <CheckedText run={run} /> : <AnswerText run={run} />;
}
