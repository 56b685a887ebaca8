import type { Schemas } from "@/api";
import { knownCost, sharesOf } from "@/features/analytics/cost";
import { labelOf, terms, useFormat, useStrings } from "@/i18n";
import { BarList, type Column, Grid, Section, Table } from "@/ui";
import { text } from "./strings";

type Share = Schemas["SpentOn"];

export function Breakdown({ spend }: { spend: Schemas["SpendSummary"] }) {
  const t = useStrings(text);
  const roles = { ...useStrings(terms).role, ...t.others };
  const format = useFormat();
  const { money, number } = format;
  const bars = (shares: Share[], labels = {}) => {
    const cost = sharesOf(shares, spend.total, format);
    return shares.map((share) => ({
      label: labelOf(labels, share.name ?? ""),
      value: knownCost(share),
      text: cost(share),
    }));
  };
  const columns: Column<Share>[] = [
    { key: "name", header: t.account, sortBy: (row) => row.name, cell: (row) => row.name ?? t.deleted },
    {
      key: "calls",
      header: t.callsHeader,
      numeric: true,
      optional: true,
      sortBy: (row) => row.calls,
      cell: (row) => number(row.calls),
    },
    {
      key: "cost",
      header: t.cost,
      numeric: true,
      sortBy: knownCost,
      cell: sharesOf(spend.by_account, spend.total, format),
    },
  ];
  return (
    <>
      <Grid minRem={22}>
        <Section card title={t.byModel}>
          <BarList label={t.byModel} bars={bars(spend.by_model)} format={money} />
        </Section>
        <Section card title={t.byRole}>
          <BarList label={t.byRole} bars={bars(spend.by_role, roles)} format={money} />
        </Section>
      </Grid>
      <Table
        label={t.byAccount}
        maxHeight="26rem"
        columns={columns}
        rows={spend.by_account}
        rowKey={(row) => row.name ?? ""}
        initialSort={{ key: "cost", descending: true }}
      />
    </>
  );
}
