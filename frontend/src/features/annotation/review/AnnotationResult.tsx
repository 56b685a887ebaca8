import { Download } from "lucide-react";
import { useState } from "react";
import type { SlotProps } from "@/app/feature";
import { useStrings } from "@/i18n";
import { Button, Loaded, Menu, MenuItem, Muted, Row, Select, Stack, Switch } from "@/ui";
import { PrecisionTable } from "../PrecisionTable";
import { MarkedDocument } from "./MarkedDocument";
import { type Review, useExport, useRate, useReview } from "./queries";
import { text } from "./strings";

export default function AnnotationResult({ run }: SlotProps["annotationResult"]) {
  return <Loaded query={useReview(run)}>{(review) => <Reviewed runId={run.id} review={review} />}</Loaded>;
}

function Reviewed({ runId, review }: { runId: string; review: Review }) {
  const t = useStrings(text);
  const { markup, ratings } = review;
  const [agent, setAgent] = useState("");
  const [withDiscarded, setWithDiscarded] = useState(false);
  const [rate, exporting] = [useRate(runId), useExport(runId)];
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
            <Button size="small" icon={Download} busy={exporting.isPending}>
              {t.export}
            </Button>
          }
        >
          {review.formats.map((format) => (
            <MenuItem key={format} onClick={() => exporting.mutate(format)}>
              {t.formats[format]}
            </MenuItem>
          ))}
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
