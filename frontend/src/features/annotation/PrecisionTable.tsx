import type { Schemas } from "@/api";
import { strings, useFormat, useStrings } from "@/i18n";
import { type Column, Muted, Table } from "@/ui";
import { AgentName } from "./AgentName";

type Precision = Schemas["AgentPrecision"];

const text = strings({
  en: {
    title: "Precision per agent",
    agent: "Agent",
    accepted: "Accepted",
    rejected: "Rejected",
    precision: "Precision",
    unrated: "not rated",
  },
  fr: {
    title: "Précision par agent",
    agent: "Agent",
    accepted: "Acceptées",
    rejected: "Rejetées",
    precision: "Précision",
    unrated: "non évaluée",
  },
});

/** `rows` are in the pipeline's order. `columns` go between an agent's name and its counts. */
export function PrecisionTable({ rows, columns = [] }: { rows: Precision[]; columns?: Column<Precision>[] }) {
  const t = useStrings(text);
  const format = useFormat();
  return (
    <Table
      label={t.title}
      rows={rows}
      rowKey={(row) => row.agent}
      columns={[
        {
          key: "agent",
          header: t.agent,
          cell: (row) => <AgentName name={row.agent} position={rows.indexOf(row)} />,
        },
        ...columns,
        { key: "accepted", header: t.accepted, numeric: true, optional: true, cell: (row) => row.accepted },
        { key: "rejected", header: t.rejected, numeric: true, optional: true, cell: (row) => row.rejected },
        {
          key: "precision",
          header: t.precision,
          numeric: true,
          cell: ({ precision, accepted, rejected }) =>
            precision === null ? (
              <Muted>{t.unrated}</Muted>
            ) : (
              <>
                {format.percent(precision)} <Muted small>{`(${accepted}/${accepted + rejected})`}</Muted>
              </>
            ),
        },
      ]}
    />
  );
}
