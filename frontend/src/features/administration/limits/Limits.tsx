import { useState } from "react";
import { SaveBar, useEdits } from "@/forms";
import { common, useStrings } from "@/i18n";
import { ConfirmDialog, ErrorMessage, Form, Grid, Loaded, NumberField, Section, toast } from "@/ui";
import { useAction } from "../queries";
import { type InstanceFigures, saveInstanceLimits, useInstanceLimits } from "./queries";
import { text } from "./strings";

const RETENTIONS = ["run_retention_days", "document_retention_days"] as const;

export function Limits() {
  return <Loaded query={useInstanceLimits()}>{(saved) => <LimitsForm saved={saved} />}</Loaded>;
}

function LimitsForm({ saved }: { saved: InstanceFigures }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const edits = useEdits("limits", saved);
  const [asking, setAsking] = useState(false);
  const saving = useAction(
    () => saveInstanceLimits(edits.value).finally(() => setAsking(false)),
    () => {
      edits.discard();
      toast(t.saved);
    },
  );
  const deletesMore = RETENTIONS.some((name) => (edits.value[name] ?? Infinity) < (saved[name] ?? Infinity));
  const money = { min: 0, step: "any", placeholder: t.none };
  const days = { min: 1, placeholder: t.forever };
  return (
    <>
      <Form onSubmit={() => (deletesMore ? setAsking(true) : saving.mutate())}>
        <Section card title={t.instance} description={t.instanceLead}>
          <Grid>
            <NumberField label={t.daily} {...money} {...edits.bind("daily_usd")} />
            <NumberField label={t.monthly} {...money} {...edits.bind("monthly_usd")} />
          </Grid>
        </Section>
        <Section card title={t.accounts} description={t.accountsLead}>
          <Grid>
            <NumberField label={t.daily} {...money} {...edits.bind("account_daily_usd")} />
            <NumberField label={t.monthly} {...money} {...edits.bind("account_monthly_usd")} />
            <NumberField
              label={t.storage}
              min={0}
              placeholder={t.none}
              {...edits.bind("account_storage_mb")}
            />
          </Grid>
        </Section>
        <Section card title={t.retention} description={t.retentionLead}>
          <Grid>
            <NumberField label={t.runs} {...days} {...edits.bind("run_retention_days")} />
            <NumberField label={t.documents} {...days} {...edits.bind("document_retention_days")} />
          </Grid>
        </Section>
        <ErrorMessage error={saving.error} />
        <SaveBar edits={edits} saving={saving} />
      </Form>
      {asking && (
        <ConfirmDialog
          danger
          title={t.sure}
          confirmLabel={t.confirm}
          busy={saving.isPending}
          error={null}
          onConfirm={() => saving.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{t.sureEffect}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
