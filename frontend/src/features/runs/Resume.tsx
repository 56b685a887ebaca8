import { Play } from "lucide-react";
import { useState } from "react";
import { strings, useFormat, useStrings } from "@/i18n";
import { Button, Callout, Dialog, DialogButtons, Form, NumberField } from "@/ui";
import { type Run, useRunAction } from "./queries";

const text = strings({
  en: {
    incomplete: "Some steps of this request were not made",
    paidOnce: "Completing it pays only for those, and for what depends on them. The answer may change.",
    complete: "Complete this request",
    raise: "Resume with a new limit",
    spent: (cost: string, limit: string) => `This request has spent ${cost}, for a limit of ${limit}.`,
    limit: "New limit for the whole request ($)",
    none: "No limit",
    resume: "Resume",
  },
  fr: {
    incomplete: "Des étapes de cette demande n’ont pas été faites",
    paidOnce: "La compléter ne facture que ces étapes et ce qui en dépend. La réponse peut changer.",
    complete: "Compléter cette demande",
    raise: "Reprendre avec un nouveau plafond",
    spent: (cost, limit) => `Cette demande a dépensé ${cost}, pour un plafond de ${limit}.`,
    limit: "Nouveau plafond pour toute la demande ($)",
    none: "Sans plafond",
    resume: "Reprendre",
  },
});

export function Incomplete({ run }: { run: Run }) {
  const t = useStrings(text);
  if (!run.can_be_completed || run.read_only) return null;
  return (
    <div className="screen-only">
      <Callout tone="warning" title={t.incomplete} action={<ResumeButton run={run} label={t.complete} />}>
        {t.paidOnce}
      </Callout>
    </div>
  );
}

/** A run that has spent its limit could make no call, so it asks for a new one first. */
export function ResumeButton({ run, label }: { run: Run; label: string }) {
  const t = useStrings(text);
  const resume = useRunAction("resume");
  const [asking, setAsking] = useState(false);
  const spent = run.max_cost_usd !== null && Number(run.cost_usd) >= Number(run.max_cost_usd);
  return (
    <>
      <Button
        size="small"
        icon={Play}
        busy={resume.isPending}
        onClick={() => (spent ? setAsking(true) : resume.mutate(run.id))}
      >
        {spent ? t.raise : label}
      </Button>
      {asking && <NewLimit run={run} onClose={() => setAsking(false)} />}
    </>
  );
}

function NewLimit({ run, onClose }: { run: Run; onClose: () => void }) {
  const t = useStrings(text);
  const { money } = useFormat();
  const [limit, setLimit] = useState(2 * Number(run.cost_usd) || null);
  const resume = useRunAction("resume", { max_cost_usd: limit });
  return (
    <Dialog
      title={t.raise}
      description={t.spent(money(run.cost_usd), money(run.max_cost_usd))}
      onClose={onClose}
    >
      <Form onSubmit={() => resume.mutate(run.id, { onSuccess: onClose })}>
        <NumberField
          label={t.limit}
          placeholder={t.none}
          min={0}
          step="any"
          value={limit}
          onChange={setLimit}
        />
        <DialogButtons submitLabel={t.resume} busy={resume.isPending} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
