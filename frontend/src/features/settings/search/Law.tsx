import { PlugZap } from "lucide-react";
import type { Schemas } from "@/api";
import { strings, useFormat, useStrings } from "@/i18n";
import { Badge, Button, Callout, ErrorMessage, Facts, Loaded, Muted, Row, Section, Stack } from "@/ui";
import { type LawService, useLawStatus, useLawTest } from "./queries";

const SERVICES: [LawService, name: string, settings: string][] = [
  ["piste", "Légifrance (PISTE)", "PISTE_CLIENT_ID, PISTE_CLIENT_SECRET"],
  ["openlegi", "Légifrance (OpenLegi)", "OPENLEGI_TOKEN"],
  ["judilibre", "Judilibre", "JUDILIBRE_KEY"],
  ["eurlex", "EUR-Lex", "CONCLAVE_EURLEX_URL"],
];

const text = strings({
  en: {
    title: "Sources of law",
    lead: "The articles, statutes and rulings that an answer cites are looked up here. Only the reference is sent out.",
    failed: "The scout did not say which sources of law are set up",
    none: "There is no source of law, so references are shown as not checked.",
    set: "Set",
    needs: (settings: string) => `Needs ${settings}`,
    test: "Test",
    testOf: (name: string) => `Test ${name}`,
    works: (found: string, time: string) => `It found “${found}” in ${time}.`,
    copy: "Local copy of codes",
    noCopy: "No code has been imported. The command “conclave law import” loads some, with no key.",
    held: (articles: string, date: string) => `${articles} articles, as of ${date}`,
    partial: "In part: proves no absence",
  },
  fr: {
    title: "Sources de droit",
    lead: "Les articles, textes et décisions que cite une réponse y sont recherchés. Seule la référence est transmise.",
    failed: "L’éclaireur n’a pas dit quelles sources de droit sont configurées",
    none: "Faute de source de droit, les références s’affichent comme non vérifiées.",
    set: "En place",
    needs: (settings) => `À définir : ${settings}`,
    test: "Tester",
    testOf: (name) => `Tester ${name}`,
    works: (found, time) => `« ${found} » a été trouvé en ${time}.`,
    copy: "Copie locale des codes",
    noCopy: "Aucun code n’a été importé. La commande « conclave law import » en charge, sans clé.",
    held: (articles, date) => `${articles} articles, au ${date}`,
    partial: "Partiel : ne prouve aucune absence",
  },
});

export function Law() {
  const t = useStrings(text);
  return (
    <Section card title={t.title} description={t.lead}>
      <Loaded query={useLawStatus()} failedTitle={t.failed}>
        {({ services, local_copy }) => (
          <>
            {services.length + local_copy.length === 0 && <Callout tone="warning">{t.none}</Callout>}
            <Facts
              rows={SERVICES.map(([service, name, settings]) => [
                name,
                services.includes(service) ? (
                  <ServiceTest service={service} name={name} />
                ) : (
                  <Muted small>{t.needs(settings)}</Muted>
                ),
              ])}
            />
            <h3>{t.copy}</h3>
            {local_copy.length > 0 ? <LocalCopy codes={local_copy} /> : <Muted>{t.noCopy}</Muted>}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function ServiceTest({ service, name }: { service: LawService; name: string }) {
  const t = useStrings(text);
  const format = useFormat();
  const { mutate, data, error, isPending } = useLawTest();
  return (
    <Stack gap={2}>
      <Row>
        <Badge tone="success">{t.set}</Badge>
        <Button
          size="small"
          icon={PlugZap}
          busy={isPending}
          aria-label={t.testOf(name)}
          onClick={() => mutate(service)}
        >
          {t.test}
        </Button>
      </Row>
      <ErrorMessage error={error} />
      {data && (
        <Callout tone="success" role="status">
          {t.works(data.found, format.duration(data.latency_ms))}
        </Callout>
      )}
    </Stack>
  );
}

function LocalCopy({ codes }: { codes: Schemas["CopiedCode"][] }) {
  const t = useStrings(text);
  const format = useFormat();
  return (
    <Facts
      rows={codes.map((code) => [
        code.title,
        <Row>
          {t.held(format.number(code.articles), format.date(code.copy_date))}
          {!code.whole && <Badge>{t.partial}</Badge>}
        </Row>,
      ])}
    />
  );
}
