import { useParams } from "react-router";
import { useLanguage, useStrings } from "@/i18n";
import { Callout, Loaded, Page, Section } from "@/ui";
import { PrecisionTable } from "../PrecisionTable";
import { PipelineActions } from "./PipelineActions";
import { PipelineEditor } from "./PipelineEditor";
import { type SavedPipeline, usePipeline, useTrackRecord } from "./queries";
import { text } from "./strings";

export default function PipelinePage() {
  const t = useStrings(text);
  const { id = "new" } = useParams();
  const query = usePipeline(id, { enabled: id !== "new" });
  if (id !== "new") return <Loaded query={query}>{(saved) => <Existing saved={saved} />}</Loaded>;
  return (
    <Page title={t.create} description={t.about} narrow>
      <PipelineEditor />
    </Page>
  );
}

function Existing({ saved }: { saved: SavedPipeline }) {
  const t = useStrings(text);
  const language = useLanguage();
  const record = useTrackRecord(saved.id);
  return (
    <Page title={saved.pipeline.name} actions={<PipelineActions saved={saved} />} narrow>
      {saved.ready && <Callout>{t.readyNote}</Callout>}
      <PipelineEditor key={saved.id + language} saved={saved} />
      <Section title={t.record} description={t.recordHint}>
        <Loaded query={record}>{(rows) => <PrecisionTable rows={rows} />}</Loaded>
      </Section>
    </Page>
  );
}
