import { useState } from "react";
import { Link, useNavigate } from "react-router";
import type { Schemas } from "@/api";
import { useCost } from "@/features/analytics/cost";
import { useFormat, useStrings, vocabulary } from "@/i18n";
import { Badge, Button, type Column, Dialog, DialogButtons, Empty, ErrorMessage, Form } from "@/ui";
import { Loaded, Muted, Row, Section, Stack, Table } from "@/ui";
import { ConformityBadge, RateText } from "../Marks";
import { terms } from "../terms";
import { ClaimFiles } from "./ClaimFiles";
import { useCheckerCampaigns, useCheckerEstimate, useCheckers, useMeasure } from "./queries";
import { useShare } from "./share";
import { text } from "./strings";

export function Checkers() {
  return (
    <Stack gap={5}>
      <Models />
      <Campaigns />
      <ClaimFiles />
    </Stack>
  );
}

function Models() {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const format = useFormat();
  const share = useShare();
  const query = useCheckers();
  const [chosen, setChosen] = useState<string>();
  const columns: Column<Schemas["Checker"]>[] = [
    {
      key: "model",
      header: t.model,
      cell: ({ id }) => (
        <Row>
          {id}
          {id === query.data?.in_use && <Badge tone="accent">{t.inUse}</Badge>}
        </Row>
      ),
    },
    {
      key: "balanced",
      header: t.balanced,
      cell: ({ record }) => share(record?.balanced),
      sortBy: ({ record }) => record?.balanced ?? null,
    },
    {
      key: "found",
      header: t.found,
      optional: true,
      cell: ({ record }) => record && <RateText rate={record.detection} />,
    },
    {
      key: "alarms",
      header: t.falseAlarms,
      optional: true,
      cell: ({ record }) => record && <RateText rate={record.false_alarms} />,
    },
    {
      key: "measured",
      header: t.measured,
      optional: true,
      cell: ({ record }) =>
        record && (
          <Row>
            <Link to={`/evaluation/checkers/${record.campaign_id}`}>{format.date(record.measured_at)}</Link>
            <ConformityBadge conformity={record.conformity} />
            {!record.current && <Badge tone="warning">{t.stale}</Badge>}
          </Row>
        ),
    },
    {
      key: "actions",
      header: t.actions,
      hideHeader: true,
      cell: ({ id }) => (
        <Button size="small" aria-label={t.measureModel(id)} onClick={() => setChosen(id)}>
          {t.measure}
        </Button>
      ),
    },
  ];
  return (
    <Section title={t.checkers} description={t.lead}>
      <Loaded query={query}>
        {({ models }) =>
          models.length ? (
            <Table
              label={t.checkers}
              columns={columns}
              rows={models}
              initialSort={{ key: "balanced", descending: true }}
              rowKey={({ id }) => id}
            />
          ) : (
            <Empty title={t.noModel} />
          )
        }
      </Loaded>
      <Muted small>{t.note}</Muted>
      {chosen && <Launch model={chosen} onClose={() => setChosen(undefined)} />}
    </Section>
  );
}

function Launch({ model, onClose }: { model: string; onClose: () => void }) {
  const t = useStrings(text);
  const format = useFormat();
  const navigate = useNavigate();
  const start = useMeasure();
  const onSuccess = ({ id }: { id: string }) => void navigate(`/evaluation/checkers/${id}`);
  return (
    <Dialog title={t.measureModel(model)} onClose={onClose}>
      <Form onSubmit={() => start.mutate(model, { onSuccess })}>
        <Loaded query={useCheckerEstimate(model)}>
          {({ claims, cost_usd }) => <p>{t.estimate(claims, format.money(cost_usd))}</p>}
        </Loaded>
        <ErrorMessage error={start.error} />
        <DialogButtons submitLabel={t.start} busy={start.isPending} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

function Campaigns() {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const v = useStrings(vocabulary);
  const format = useFormat();
  const cost = useCost();
  const columns: Column<Schemas["CheckerCampaignSummary"]>[] = [
    {
      key: "started",
      header: t.started,
      cell: ({ id, created_at }) => (
        <Link to={`/evaluation/checkers/${id}`}>{format.dateTime(created_at)}</Link>
      ),
    },
    { key: "model", header: t.model, cell: ({ model }) => model },
    {
      key: "status",
      header: t.status,
      cell: ({ status, one_off }) => (
        <Row>
          {v.status[status]}
          {one_off && <Badge>{t.oneOff}</Badge>}
        </Row>
      ),
    },
    { key: "cost", header: t.cost, cell: cost, numeric: true, optional: true },
  ];
  return (
    <Loaded query={useCheckerCampaigns()}>
      {(rows) =>
        rows.length > 0 && (
          <Section title={t.campaigns}>
            <Table label={t.campaigns} columns={columns} rows={rows} rowKey={({ id }) => id} />
          </Section>
        )
      }
    </Loaded>
  );
}
