import { useEffect, useEffectEvent, useState } from "react";
import { launchesAtOnce } from "@/app";
import type { RunRequest, useStartRun } from "@/features/runs/queries";
import type { Remembered } from "@/lib/remembered";
import { type Draft, effectiveMode, type Mode, requestOf } from "./draft";
import { onlyOffered } from "./offered";
import { useFraming, useModes, useProposal } from "./queries";

export type Start = ReturnType<typeof useStartRun>;
export type Launch = ReturnType<typeof useLaunch>;

/**
 * What sending does. In automatic mode the first send asks the router and the second launches, unless the
 * user prefers one. A council is launched once its framing has no question to ask. A new question or mode
 * starts over.
 */
export function useLaunch(stored: Remembered<Draft>, conversationId: string | undefined, start: Start) {
  const modes = useModes();
  const proposing = useProposal();
  const framingCall = useFraming();
  const [replacement, replace] = useState<Mode>();
  const draft = stored.get();
  const request = { ...requestOf(draft), conversation_id: conversationId };
  const isCurrent = (asked?: RunRequest) => asked !== undefined && subject(asked) === subject(request);
  const proposal = isCurrent(proposing.variables) ? proposing : undefined;
  const framing = isCurrent(framingCall.variables) ? framingCall : undefined;
  const mode = (proposal && replacement) ?? draft.mode;
  const asProposed = mode === draft.mode && request.pack === proposal?.variables?.pack;
  const changed = asProposed ? undefined : { ...request, mode };

  function launch(clarification: string | null = null) {
    if (start.isPending) return;
    const onSuccess = () => {
      // Whatever was typed while the request was on its way is the next question.
      if (stored.get().question === draft.question)
        stored.set({ ...stored.get(), question: "", rerun_of: undefined });
      proposing.reset();
      framingCall.reset();
    };
    const clarifying_question = clarification && framing?.data?.clarifying_question;
    const whole = { ...request, mode, clarification, clarifying_question };
    start.mutate(onlyOffered(whole, effectiveMode({ ...draft, mode }, modes), modes), { onSuccess });
  }

  function send() {
    if (proposal?.isPending || framing?.isPending) return;
    if (effectiveMode(draft, modes) === "auto" && !proposal && !launchesAtOnce.get()) {
      replace(undefined);
      proposing.mutate(request);
    } else if (mode === "council" && !framing) {
      framingCall.mutate(request);
    } else {
      launch();
    }
  }

  const onFramed = useEffectEvent(() => framing?.data && !framing.data.clarifying_question && launch());
  useEffect(() => void onFramed(), [framingCall.data]);

  return { send, launch, proposal, changed, framing, replacement, replace };
}

function subject({ question, mode, document_ids, caution, grounding }: RunRequest): string {
  return JSON.stringify([question, mode, document_ids, caution, grounding]);
}
