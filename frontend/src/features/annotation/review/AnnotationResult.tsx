import { Download } from "lucide-react";
import { useState } from "react";
import type { SlotProps } from "@/app/feature";
import { useStrings } from "@/i18n";
import { Button, Loaded, Menu, Muted, Row, Select, Stack, Switch } from "@/ui";
import { PrecisionTable } from "../PrecisionTable";
import ExportItems from "./ExportItems";
import { MarkedDocument } from "./MarkedDocument";
import { type Review, useIsExporting, useRate, useReview } from "./queries";
import { text } from "./strings";

export default function AnnotationResult({ run }: SlotProps["annotationResult"]) {
  return <Loaded query={useReview(run)}>{(review) => <Reviewed run={run} review={review} />}</Loaded>;
}

function Reviewed({ run, review }: SlotProps["annotationResult"] & { review: Review }) {
  const t = useStrings(text);
  const { markup, ratings } = review;
  const [agent, setAgent] = useState("");
  const [withDiscarded, setWithDiscarded] = useState(false);
  const [rate, exporting] = [useRate(run.id), useIsExporting(run.id)];
  const shown = [
    ...markup.annotations,
    ...markup.discarded.filter(({ id }) => withDiscarded || ratings.verdicts[id] === "accepted"),
  ].filter(({ agents }) => !agent || agents.includes(agent));
  const reportOf = ({ agent }: { agent: string }) => markup.agents.find(({ name }) => name === agent);
  return (
    <Stack role="group" aria-label={t.annotations}>
      <Row justify="space-between">
        <p>
          <strong>{t.kept(markup.annotations.length)}</strong>
          {markup.conflicts > 0 && <Muted> · {t.arbitrated(markup.arbitrations, markup.conflicts)}</Muted>}
        </p>
        <Menu
          align="end"
          trigger={
            <Button size="small" icon={Download} busy={exporting}>
              {t.export}
            </Button>
          }
        >
          <ExportItems run={run} />
        </Menu>
      </Row>
      <PrecisionTable
        rows={ratings.precision}
        columns={[
          { key: "found", header: t.found, numeric: true, cell: (row) => reportOf(row)?.findings },
          {
            key: "dropped",
            header: t.dropped,
            numeric: true,
            optional: true,
            cell: (row) => reportOf(row)?.dropped_quotes,
          },
        ]}
      />
      <MarkedDocument
        review={review}
        annotations={shown}
        onRate={(id, verdict) => rate.mutate({ id, verdict })}
        filters={
          <Row gap={3}>
            {markup.discarded.length > 0 && (
              <Switch
                label={t.showDiscarded(markup.discarded.length)}
                checked={withDiscarded}
                onChange={setWithDiscarded}
              />
            )}
            <Select
              label={t.agent}
              hideLabel
              value={agent}
              onChange={setAgent}
              options={[
                { value: "", label: t.allAgents },
                ...markup.agents.map(({ name }) => ({ value: name, label: name })),
              ]}
            />
          </Row>
        }
      />
    </Stack>
  );
}
