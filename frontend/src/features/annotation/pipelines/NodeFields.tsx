import { Scale, Trash2 } from "lucide-react";
import { common, useStrings } from "@/i18n";
import {
  Card,
  Grid,
  IconButton,
  Muted,
  NumberField,
  optionsOf,
  Row,
  Segmented,
  Select,
  TextArea,
  TextField,
} from "@/ui";
import { AgentName } from "../AgentName";
import styles from "./pipelines.module.css";
import { type Pipeline, useModels } from "./queries";
import { text } from "./strings";

type Agent = Pipeline["agents"][number];
type Supervisor = Pipeline["supervisor"];

const MAX_INSTRUCTION_CHARACTERS = 8000;

interface AgentProps {
  id: string;
  agent: Agent;
  earlier: Agent[];
  onChange: (agent: Agent) => void;
  onRemove?: () => void;
}

export function AgentFields({ id, agent, earlier, onChange, onRemove }: AgentProps) {
  const t = useStrings(text);
  const c = useStrings(common);
  const title = t.agent(earlier.length + 1);
  const plain = ({ name }: Agent) => name.trim().toLowerCase();
  const isTaken = plain(agent) !== "" && earlier.map(plain).includes(plain(agent));
  return (
    <Card id={id} role="group" aria-label={title} className={styles.card}>
      <Row justify="space-between">
        <h2>
          <AgentName name={title} position={earlier.length} />
        </h2>
        {onRemove && <IconButton icon={Trash2} size="small" label={c.remove(title)} onClick={onRemove} />}
      </Row>
      <Grid>
        <TextField
          label={t.name}
          required
          maxLength={80}
          error={isTaken ? t.sameName : undefined}
          value={agent.name}
          onChange={(name) => onChange({ ...agent, name })}
        />
        <ModelSelect value={agent.model} onChange={(model) => onChange({ ...agent, model })} />
      </Grid>
      <TextArea
        label={t.instructions}
        hint={t.instructionsHint}
        required
        maxLength={MAX_INSTRUCTION_CHARACTERS}
        value={agent.instructions}
        onChange={(instructions) => onChange({ ...agent, instructions })}
      />
    </Card>
  );
}

interface SupervisorProps {
  id: string;
  supervisor: Supervisor;
  onChange: (supervisor: Supervisor) => void;
}

export function SupervisorFields({ id, supervisor, onChange }: SupervisorProps) {
  const t = useStrings(text);
  const change = (fields: Partial<Supervisor>) => onChange({ ...supervisor, ...fields });
  const cap = supervisor.max_arbitrations;
  return (
    <Card id={id} role="group" aria-label={t.supervisor} className={styles.card}>
      <h2>
        <Scale aria-hidden /> {t.supervisor}
      </h2>
      <Muted>{t.supervisorHint}</Muted>
      <Grid>
        <ModelSelect
          hint={t.supervisorModelHint}
          value={supervisor.model}
          onChange={(model) => change({ model })}
        />
        <NumberField
          label={t.cap}
          hint={t.capHint}
          required
          min={0}
          max={100_000}
          // An emptied field must not read as 0, which lifts the limit.
          value={Number.isNaN(cap) ? null : cap}
          onChange={(typed) => change({ max_arbitrations: typed ?? NaN })}
        />
      </Grid>
      <Segmented
        label={t.severity}
        hint={t.severityHints[supervisor.severity]}
        options={optionsOf(t.severities)}
        value={supervisor.severity}
        onChange={(severity) => change({ severity })}
      />
      <TextArea
        label={t.extra}
        rows={2}
        maxLength={MAX_INSTRUCTION_CHARACTERS}
        value={supervisor.instructions ?? ""}
        onChange={(instructions) => change({ instructions })}
      />
    </Card>
  );
}

interface ModelProps {
  value: string | null;
  hint?: string;
  onChange: (model: string | null) => void;
}

function ModelSelect({ value, hint, onChange }: ModelProps) {
  const t = useStrings(text);
  const { data: active, error } = useModels();
  const unlisted = value && !active?.includes(value) ? [value] : [];
  return (
    <Select
      label={t.model}
      hint={hint}
      error={error?.message}
      value={value ?? ""}
      onChange={(model) => onChange(model || null)}
      options={[
        { value: "", label: t.automatic },
        ...unlisted.map((model) => ({ value: model, label: active ? t.inactive(model) : model })),
        ...(active ?? []).map((model) => ({ value: model, label: model })),
      ]}
    />
  );
}
