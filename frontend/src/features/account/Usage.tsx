import { useMutation, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { api, download, type Schemas, unwrap } from "@/api";
import { count, strings, useFormat, useStrings } from "@/i18n";
import { Button, Loaded, Muted, ProgressBar, Row, Section, Stack, toastError } from "@/ui";

const NEARLY_FULL = 0.8;

const text = strings({
  en: {
    title: "My use",
    lead: "Deleting a request does not take its cost out. Days and months are those of UTC.",
    period: { day: "Spent today", month: "Spent this month" },
    stored: "Documents stored",
    of: (used: string, limit: string) => `${used} of ${limit}`,
    unlimited: (used: string) => `${used}, no limit`,
    runsKept: (days: number) => `Requests are deleted after ${count.en(days, "day", "days")}.`,
    documentsKept: (days: number) =>
      `Documents outside a library are deleted after ${count.en(days, "day", "days")}.`,
    copy: "A copy of everything",
    copyLead: "A zip of your account, your requests with their model calls, and your files as you sent them.",
    download: "Download my data",
  },
  fr: {
    title: "Ma consommation",
    lead: "Supprimer une demande n’en retire pas le coût. Jours et mois sont comptés en UTC.",
    period: { day: "Dépensé aujourd’hui", month: "Dépensé ce mois-ci" },
    stored: "Documents stockés",
    of: (used, limit) => `${used} sur ${limit}`,
    unlimited: (used) => `${used}, sans limite`,
    runsKept: (days) => `Les demandes sont supprimées après ${count.fr(days, "jour", "jours")}.`,
    documentsKept: (days) =>
      `Les documents hors bibliothèque sont supprimés après ${count.fr(days, "jour", "jours")}.`,
    copy: "Une copie de tout",
    copyLead:
      "Un zip de votre compte, de vos demandes avec leurs appels de modèles, et de vos fichiers tels qu’envoyés.",
    download: "Télécharger mes données",
  },
});

export function Usage() {
  const t = useStrings(text);
  const query = useQuery({ queryKey: ["usage"], queryFn: () => unwrap(api.GET("/api/v1/me/usage")) });
  const copy = useMutation({ mutationFn: () => download("/api/v1/me/export"), onError: toastError });
  return (
    <>
      <Section card title={t.title} description={t.lead}>
        <Loaded query={query}>{(use) => <UseFigures use={use} />}</Loaded>
      </Section>
      <Section card title={t.copy} description={t.copyLead}>
        <Row>
          <Button icon={Download} busy={copy.isPending} onClick={() => copy.mutate()}>
            {t.download}
          </Button>
        </Row>
      </Section>
    </>
  );
}

export function UseFigures({ use }: { use: Schemas["AccountUse"] }) {
  const t = useStrings(text);
  const format = useFormat();
  return (
    <Stack gap={3}>
      {use.spend.map(({ period, spent_usd, limit_usd }) => (
        <Gauge
          key={period}
          label={t.period[period]}
          used={spent_usd}
          limit={limit_usd}
          write={format.money}
        />
      ))}
      <Gauge label={t.stored} used={use.stored_bytes} limit={use.quota_bytes} write={format.bytes} />
      {use.run_retention_days !== null && <Muted small>{t.runsKept(use.run_retention_days)}</Muted>}
      {use.document_retention_days !== null && (
        <Muted small>{t.documentsKept(use.document_retention_days)}</Muted>
      )}
    </Stack>
  );
}

interface GaugeProps {
  label: string;
  used: number | string;
  limit: number | string | null;
  write: (amount: number | string) => string;
}

function Gauge({ label, used, limit, write }: GaugeProps) {
  const t = useStrings(text);
  const share = Number(limit) > 0 ? Number(used) / Number(limit) : 1;
  return (
    <Stack gap={1}>
      <Row justify="space-between">
        <span>{label}</span>
        <strong>{limit === null ? t.unlimited(write(used)) : t.of(write(used), write(limit))}</strong>
      </Row>
      {limit !== null && (
        <ProgressBar
          label={label}
          value={share}
          tone={share >= 1 ? "danger" : share >= NEARLY_FULL ? "warning" : "accent"}
        />
      )}
    </Stack>
  );
}
