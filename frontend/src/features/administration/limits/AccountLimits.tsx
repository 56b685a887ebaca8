import { useState } from "react";
import { UseFigures } from "@/features/account/Usage";
import { common, useStrings } from "@/i18n";
import { Dialog, DialogButtons, ErrorMessage, Form, Loaded, NumberField, Stack, toast } from "@/ui";
import { type Person, useAction } from "../queries";
import { text as shared } from "../strings";
import { type AccountFigures, saveAccountLimits, useAccountLimits } from "./queries";
import { text } from "./strings";

interface AccountLimitsProps {
  person: Person;
  onClose: () => void;
}

export function AccountLimits({ person, onClose }: AccountLimitsProps) {
  return (
    <Dialog title={useStrings(shared).accountLimits} description={person.email} onClose={onClose}>
      <Loaded query={useAccountLimits(person.id)}>
        {({ limits, use }) => (
          <Stack>
            <UseFigures use={use} />
            <LimitsForm person={person} saved={limits} onClose={onClose} />
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}

function LimitsForm({ person, saved, onClose }: AccountLimitsProps & { saved: AccountFigures }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const [limits, setLimits] = useState(saved);
  const field = (name: keyof AccountFigures) => ({
    min: 0,
    placeholder: t.inherited,
    value: limits[name],
    onChange: (limit: number | null) => setLimits({ ...limits, [name]: limit }),
  });
  const { mutate, error, isPending } = useAction(
    () => saveAccountLimits(person.id, limits),
    () => {
      toast(t.saved);
      onClose();
    },
  );
  return (
    <Form onSubmit={mutate}>
      <NumberField label={t.daily} step="any" {...field("daily_usd")} />
      <NumberField label={t.monthly} step="any" {...field("monthly_usd")} />
      <NumberField label={t.storage} {...field("storage_mb")} />
      <ErrorMessage error={error} />
      <DialogButtons busy={isPending} onCancel={onClose} />
    </Form>
  );
}
