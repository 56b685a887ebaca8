import { useParams } from "react-router";
import { useStrings } from "@/i18n";
import { Callout, Loaded, Page, Section } from "@/ui";
import { PrecisionTable } from "../PrecisionTable";
import { PipelineActions } from "./PipelineActions";
import { PipelineEditor } from "./PipelineEditor";
import { type SavedPipeline, usePipeline, useTrackRecord } from "./queries";
import { text } from "./strings";
import { useEditing } from "./useEditing";

export default function PipelinePage() {
  const { id = "new" } = useParams();
  const query = usePipeline(id, { enabled: id !== "new" });
  if (id === "new") return <New />;
  return <Loaded query={query}>{(saved) => <Existing key={saved.id} saved={saved} />}</Loaded>;
}

function New() {
  const t = useStrings(text);
  return (
    <Page title={t.create} description={t.about} narrow>
      <PipelineEditor editing={useEditing()} />
    </Page>
  );
}

function Existing({ saved }: { saved: SavedPipeline }) {
  const t = useStrings(text);
  const editing = useEditing(saved);
  const record = useTrackRecord(saved.id);
  return (
    <Page title={saved.pipeline.name} actions={<PipelineActions saved={saved} editing={editing} />} narrow>
      {saved.ready && <Callout>{t.readyNote}</Callout>}
      <PipelineEditor saved={saved} editing={editing} />
      <Section title={t.record} description={t.recordHint}>
        <Loaded query={record}>{(rows) => <PrecisionTable rows={rows} />}</Loaded>
      </Section>
    </Page>
  );
}
