import { Plus } from "lucide-react";
import { useId } from "react";
import { useNavigate } from "react-router";
import { forThisVisit } from "@/app";
import { common, useStrings } from "@/i18n";
import { useRemembered } from "@/lib/remembered";
import { Button, ErrorMessage, Form, Grid, LinkButton, Muted, Row, Stack, TextField, toast } from "@/ui";
import { Diagram } from "./Diagram";
import { AgentFields, SupervisorFields } from "./NodeFields";
import styles from "./pipelines.module.css";
import { type Pipeline, type SavedPipeline, useSave } from "./queries";
import { text } from "./strings";

const MAX_AGENTS = 12;
const NEW_AGENT = { name: "", instructions: "", model: null };
const NEW_PIPELINE: Pipeline = {
  name: "",
  description: "",
  agents: [NEW_AGENT, NEW_AGENT],
  supervisor: { model: null, severity: "conservative", max_arbitrations: 20, instructions: null },
};

export function PipelineEditor({ saved }: { saved?: SavedPipeline }) {
  const t = useStrings(text);
  const c = useStrings(common);
  const navigate = useNavigate();
  const formId = useId();
  const save = useSave(saved?.id);
  const [edited, setEdited] = useRemembered(
    forThisVisit<Pipeline | null>(`pipeline.${saved?.id ?? "new"}`, null),
  );
  const draft = edited ?? saved?.pipeline ?? NEW_PIPELINE;
  const change = (fields: Partial<Pipeline>) => setEdited({ ...draft, ...fields });
  const onSuccess = ({ id }: SavedPipeline) => {
    setEdited(null);
    toast(c.saved);
    void navigate(`/pipelines/${id}`, { replace: true });
  };
  const goTo = (node: number | "supervisor") => {
    const fields = document.getElementById(`${formId}-${node}`);
    fields?.scrollIntoView({ block: "center" });
    fields?.querySelector<HTMLElement>("input, select")?.focus({ preventScroll: true });
  };
  const { agents, supervisor } = draft;
  return (
    <Form onSubmit={() => save.mutate(draft, { onSuccess })}>
      <Diagram pipeline={draft} onPick={goTo} />
      <fieldset disabled={saved?.ready} className={styles.fields}>
        <Stack>
          <Grid>
            <TextField
              label={t.name}
              required
              maxLength={80}
              value={draft.name}
              onChange={(name) => change({ name })}
            />
            <TextField
              label={t.description}
              maxLength={500}
              value={draft.description}
              onChange={(description) => change({ description })}
            />
          </Grid>
          {agents.map((agent, position) => (
            <AgentFields
              key={position}
              id={`${formId}-${position}`}
              agent={agent}
              earlier={agents.slice(0, position)}
              onChange={(changed) => change({ agents: agents.with(position, changed) })}
              onRemove={
                agents.length > 1 ? () => change({ agents: agents.toSpliced(position, 1) }) : undefined
              }
            />
          ))}
          {agents.length < MAX_AGENTS && !saved?.ready && (
            <Row>
              <Button icon={Plus} onClick={() => change({ agents: [...agents, NEW_AGENT] })}>
                {t.addAgent}
              </Button>
            </Row>
          )}
          <SupervisorFields
            id={`${formId}-supervisor`}
            supervisor={supervisor}
            onChange={(changed) => change({ supervisor: changed })}
          />
        </Stack>
      </fieldset>
      <ErrorMessage error={save.error} />
      {!saved?.ready && (
        <Row justify="end">
          {edited && saved && <Muted small>{t.edited}</Muted>}
          <LinkButton to="/pipelines" onClick={() => setEdited(null)}>
            {c.cancel}
          </LinkButton>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {c.save}
          </Button>
        </Row>
      )}
    </Form>
  );
}
