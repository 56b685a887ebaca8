import { Plus, Upload, Workflow } from "lucide-react";
import { Link, useNavigate } from "react-router";
import { useStrings } from "@/i18n";
import {
  Card,
  Empty,
  ErrorMessage,
  FileButton,
  Grid,
  LinkButton,
  Loaded,
  Muted,
  Page,
  Row,
  Section,
} from "@/ui";
import { AgentName } from "../AgentName";
import { PipelineActions } from "./PipelineActions";
import styles from "./pipelines.module.css";
import { type SavedPipeline, useImport, usePipelines } from "./queries";
import { text } from "./strings";

export default function PipelinesPage() {
  const t = useStrings(text);
  const navigate = useNavigate();
  const pipelines = usePipelines();
  const importing = useImport();
  const importFile = ([file]: File[]) => {
    if (file) importing.mutate(file, { onSuccess: ({ id }) => void navigate(`/pipelines/${id}`) });
  };
  const actions = (
    <>
      <FileButton icon={Upload} accept=".json" busy={importing.isPending} onFiles={importFile}>
        {t.import}
      </FileButton>
      <LinkButton to="/pipelines/new" variant="primary" icon={Plus}>
        {t.create}
      </LinkButton>
    </>
  );
  return (
    <Page title={t.pipelines} description={t.about} actions={actions}>
      <ErrorMessage error={importing.error} />
      <Loaded query={pipelines}>
        {(all) => (
          <>
            <Section title={t.mine}>
              {all.every(({ ready }) => ready) ? (
                <Empty title={t.none} icon={Workflow}>
                  {t.noneHint}
                </Empty>
              ) : (
                <Cards pipelines={all.filter(({ ready }) => !ready)} />
              )}
            </Section>
            <Section title={t.ready}>
              <Cards pipelines={all.filter(({ ready }) => ready)} />
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Cards({ pipelines }: { pipelines: SavedPipeline[] }) {
  return (
    <Grid minRem={20}>
      {pipelines.map((saved) => (
        <Card key={saved.id} className={styles.card}>
          <h3>
            <Link to={`/pipelines/${saved.id}`}>{saved.pipeline.name}</Link>
          </h3>
          {saved.pipeline.description && <Muted>{saved.pipeline.description}</Muted>}
          <Row gap={3} align="start" className={styles.team}>
            {saved.pipeline.agents.map(({ name }, position) => (
              <AgentName key={name} name={name} position={position} />
            ))}
          </Row>
          <PipelineActions saved={saved} />
        </Card>
      ))}
    </Grid>
  );
}
