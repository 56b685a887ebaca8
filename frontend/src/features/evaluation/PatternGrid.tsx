import { useState } from "react";
import { strings, useStrings } from "@/i18n";
import { Dialog, Muted, Row, Section, Tabs } from "@/ui";
import { CaseTrials } from "./CaseTrials";
import styles from "./Evaluation.module.css";
import { LOOKS, OutcomeBadge, usePatternName } from "./Marks";
import type { Campaign, Domain, Outcome, Pattern } from "./queries";
import { DOMAINS, terms } from "./terms";

const text = strings({
  en: {
    title: "Patterns by domain",
    rule: "A pattern must pass in three domains of four. Open a cell to see its cases and reviews.",
    local: "Local skill",
    cases: "Cases",
  },
  fr: {
    title: "Motifs par domaine",
    rule: "Un motif doit réussir dans trois domaines sur quatre. Ouvrez une case pour voir ses relectures.",
    local: "Compétence locale",
    cases: "Cas",
  },
});

export function PatternGrid({ campaign }: { campaign: Campaign }) {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const name = usePatternName();
  const [open, setOpen] = useState<[Pattern, Domain]>();
  const casesOf = (pattern: Pattern, domain: Domain) =>
    campaign.cases.filter((result) => result.pattern === pattern && result.domain === domain);
  return (
    <Section title={t.title} description={t.rule}>
      <table className={styles.grid} aria-label={t.title}>
        <thead>
          <tr>
            <th scope="col">{t.pattern}</th>
            {DOMAINS.map((domain) => (
              <th key={domain} scope="col">
                {t.domains[domain]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {campaign.score.patterns.map(({ pattern, domains, outcome, local_skill }) => (
            <tr key={pattern}>
              <th scope="row">
                <Row justify="space-between" gap={1}>
                  {name(pattern)}
                  <Row>
                    {local_skill && campaign.status !== "running" && <Muted small>{t.local}</Muted>}
                    <OutcomeBadge outcome={outcome} />
                  </Row>
                </Row>
              </th>
              {DOMAINS.map((domain) => (
                <Cell
                  key={domain}
                  label={`${pattern}, ${t.domains[domain]}`}
                  outcome={domains[domain] ?? "not_run"}
                  onOpen={casesOf(pattern, domain).length ? () => setOpen([pattern, domain]) : undefined}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {open && (
        <Dialog
          size="large"
          title={name(open[0])}
          description={t.domains[open[1]]}
          onClose={() => setOpen(undefined)}
        >
          <Tabs
            label={t.cases}
            tabs={casesOf(...open).map((result) => ({
              value: result.id,
              label: (
                <Row>
                  {result.name} <OutcomeBadge outcome={result.outcome} />
                </Row>
              ),
              content: <CaseTrials campaignId={campaign.id} result={result} />,
            }))}
          />
        </Dialog>
      )}
    </Section>
  );
}

function Cell({ label, outcome, onOpen }: { label: string; outcome: Outcome; onOpen?: () => void }) {
  const t = useStrings(terms);
  const { tone, icon: Icon } = LOOKS[outcome];
  const name = `${label}, ${t.outcomes[outcome]}`;
  return (
    <td>
      <button
        type="button"
        data-tone={tone}
        aria-label={name}
        title={name}
        disabled={!onOpen}
        onClick={onOpen}
      >
        <Icon aria-hidden />
      </button>
    </td>
  );
}
