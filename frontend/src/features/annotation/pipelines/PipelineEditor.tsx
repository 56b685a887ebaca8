import { Plus } from "lucide-react";
import { useEffect } from "react";
import { useNavigate } from "react-router";
import { common, useStrings } from "@/i18n";
import { Button, ErrorMessage, Form, Grid, LinkButton, Muted, Row, Stack, TextField } from "@/ui";
import { Diagram } from "./Diagram";
import { AgentFields, SupervisorFields } from "./NodeFields";
import styles from "./pipelines.module.css";
import type { SavedPipeline } from "./queries";
import { text } from "./strings";
import { type Editing, NEW_AGENT } from "./useEditing";

const MAX_AGENTS = 12;

export function PipelineEditor({ saved, editing }: { saved?: SavedPipeline; editing: Editing }) {
  const t = useStrings(text);
  const c = useStrings(common);
  const navigate = useNavigate();
  const { formId, draft, dirty, change, discard, save, saving } = editing;
  useEffect(() => {
    if (saving.error) document.getElementById(formId)?.scrollIntoView({ block: "end" });
  }, [saving.error, formId]);
  const goTo = (node: number | "supervisor") => {
    const fields = document.getElementById(`${formId}-${node}`);
    fields?.scrollIntoView({ block: "center" });
    fields?.querySelector<HTMLElement>("input, select")?.focus({ preventScroll: true });
  };
  const { agents, supervisor } = draft;
  return (
    <Form id={formId} onSubmit={() => save((id) => void navigate(`/pipelines/${id}`, { replace: true }))}>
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
      <ErrorMessage error={saving.error} />
      {!saved?.ready && (
        <Row justify="end">
          {dirty && saved && <Muted small>{t.edited}</Muted>}
          <LinkButton to="/pipelines" onClick={discard}>
            {c.cancel}
          </LinkButton>
          <Button type="submit" variant="primary" busy={saving.isPending}>
            {c.save}
          </Button>
        </Row>
      )}
    </Form>
  );
}
