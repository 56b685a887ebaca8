import { Link } from "react-router";
import type { Schemas } from "@/api";
import { count, strings, useFormat, useStrings } from "@/i18n";
import { Badge, type Column, Empty, Loaded, Muted, Row, Stack, Table } from "@/ui";
import BestReviewer from "./BestReviewer";
import { ConformityBadge, RateText } from "./Marks";
import { useReviewers } from "./queries";
import { terms } from "./terms";

const text = strings({
  en: {
    label: "Reviewers",
    none: "No active model offers structured output",
    assigned: "Assigned",
    partial: (cases: number) => `Only ${count.en(cases, "case", "cases")}`,
    measured: "Measured",
    stale: "Settings changed since",
    note: "In brackets, the 95% interval. Where two intervals overlap, the cases may be too few to tell the models apart.",
  },
  fr: {
    label: "Relecteurs",
    none: "Aucun modèle actif ne propose la sortie structurée",
    assigned: "Attribué",
    partial: (cases) => `${count.fr(cases, "cas", "cas")} seulement`,
    measured: "Mesure",
    stale: "Réglages modifiés depuis",
    note: "Entre parenthèses, l’intervalle à 95 %. Si deux intervalles se recouvrent, les cas ne suffisent peut-être pas à départager les modèles.",
  },
});

const BEST_FIRST = { key: "detection", descending: true };

export function Reviewers() {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const format = useFormat();
  const query = useReviewers();
  const columns: Column<Schemas["Reviewer"]>[] = [
    {
      key: "model",
      header: t.model,
      cell: ({ id, record }) => (
        <Row>
          {id}
          {id === query.data?.assigned && <Badge tone="accent">{t.assigned}</Badge>}
          {record?.complete === false && <Badge tone="warning">{t.partial(record.cases)}</Badge>}
        </Row>
      ),
    },
    {
      key: "detection",
      header: t.detection,
      cell: ({ record }) => <RateText rate={record?.detection} />,
      sortBy: ({ record }) => (record?.complete ? record.detection?.value : null),
    },
    {
      key: "alarms",
      header: t.falseAlarms,
      cell: ({ record }) => <RateText rate={record?.false_alarms} />,
      sortBy: ({ record }) => (record?.complete ? record.false_alarms?.value : null),
    },
    {
      key: "measured",
      header: t.measured,
      optional: true,
      cell: ({ record }) =>
        record && (
          <Row>
            <Link to={`/evaluation/campaigns/${record.campaign_id}`}>{format.date(record.measured_at)}</Link>
            <ConformityBadge conformity={record.conformity} />
            {!record.current && <Badge tone="warning">{t.stale}</Badge>}
          </Row>
        ),
    },
  ];
  return (
    <Loaded query={query}>
      {({ models }) =>
        models.length ? (
          <Stack>
            <BestReviewer />
            <Table
              label={t.label}
              columns={columns}
              rows={models}
              initialSort={BEST_FIRST}
              rowKey={({ id }) => id}
            />
            <Muted small>{t.note}</Muted>
          </Stack>
        ) : (
          <Empty title={t.none} />
        )
      }
    </Loaded>
  );
}
