import { useState } from "react";
import { Slot } from "@/app";
import { faultAt, unplaced } from "@/forms";
import { common, terms, useStrings } from "@/i18n";
import {
  Dialog,
  DialogButtons,
  ErrorMessage,
  Form,
  Loaded,
  NumberField,
  optionsOf,
  Select,
  Stack,
  toast,
} from "@/ui";
import { usePrices } from "../models/prices";
import { type Model, useRegistry } from "../models/queries";
import { Fallbacks } from "./Fallbacks";
import { type RoleState, useAssign } from "./queries";
import { text } from "./strings";

interface RoleDialogProps {
  state: RoleState;
  onClose: () => void;
}

export function RoleDialog({ state, onClose }: RoleDialogProps) {
  const suits = (model: Model) =>
    model.active &&
    model.listed &&
    model.kind === "chat" &&
    (model.structured || !state.needs_structured_output);
  return (
    <Dialog
      title={useStrings(terms).role[state.role]}
      description={useStrings(text).does[state.role]}
      onClose={onClose}
    >
      <Loaded query={useRegistry()}>
        {({ models }) => <RoleForm state={state} able={models.filter(suits)} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}

function RoleForm({ state, able, onClose }: RoleDialogProps & { able: Model[] }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const prices = usePrices();
  const [model, setModel] = useState(state.model ?? "");
  const [declared, setDeclared] = useState(state.fallbacks);
  const [temperature, setTemperature] = useState(state.temperature);
  const [effort, setEffort] = useState(state.effort);
  const { mutate, error, isPending } = useAssign(state);
  const fallbacks = declared.filter((id) => id !== model);
  const ids = able.map(({ id }) => id);
  const label = (id: string) => (ids.includes(id) ? id : t.unusable(id));
  const offered = [...new Set([...ids, state.model ?? []].flat())].map((id) => ({
    value: id,
    label: label(id),
  }));
  const words = t.seating[state.seating === "writer" ? "single" : state.seating];
  const chosen = able.find(({ id }) => id === model);
  const onSuccess = () => {
    toast(t.saved);
    onClose();
  };
  return (
    <Form onSubmit={() => mutate({ model: model || null, fallbacks, temperature, effort }, { onSuccess })}>
      <Stack gap={1}>
        <Select
          label={words.first}
          hint={chosen ? prices(chosen) : state.needs_structured_output ? t.structuredOnly : t.activeOnly}
          error={faultAt(error, "model")}
          value={model}
          options={[{ value: "", label: t.automaticChoice }, ...offered]}
          onChange={setModel}
        />
        {state.role === "reviewer" && model && <Slot name="reviewerRecord" model={model} />}
        {state.role === "checker" && model && <Slot name="checkerRecord" model={model} />}
      </Stack>
      <Fallbacks
        words={words}
        value={fallbacks}
        spare={ids.filter((id) => id !== model && !fallbacks.includes(id))}
        label={label}
        error={faultAt(error, "fallbacks")}
        onChange={setDeclared}
      />
      <NumberField
        label={t.temperature}
        hint={t.temperatureHint}
        placeholder={t.fromPrompt}
        min={0}
        max={2}
        step="any"
        value={temperature}
        onChange={setTemperature}
      />
      <Select
        label={t.effort}
        hint={t.effortHint}
        value={effort ?? ""}
        options={[
          { value: "", label: t.usualEffort(t.efforts[state.default_effort]) },
          ...optionsOf(t.efforts),
        ]}
        onChange={(level) => setEffort(level || null)}
      />
      <ErrorMessage error={unplaced(error, "model", "fallbacks")} />
      <DialogButtons busy={isPending} onCancel={onClose} />
    </Form>
  );
}
