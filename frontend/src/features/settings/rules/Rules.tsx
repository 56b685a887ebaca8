import { Check } from "lucide-react";
import type { Schemas } from "@/api";
import { useStrings } from "@/i18n";
import { Badge, Button, Callout, Card, Grid, Loaded, Muted, optionsOf, Row, Section, Stack } from "@/ui";
import { type RuleSet, useChooseRules, useRuleSettings } from "./queries";
import styles from "./Rules.module.css";
import { text } from "./strings";

export function Rules() {
  const t = useStrings(text);
  return (
    <Loaded query={useRuleSettings()}>
      {(settings) => (
        <>
          {!settings.differences_seen && <Callout title={t.news}>{t.unchanged}</Callout>}
          <Section title={t.title} description={t.lead}>
            <Grid>
              {optionsOf(t.name).map(({ value }) => (
                <Choice key={value} rules={value} settings={settings} />
              ))}
            </Grid>
          </Section>
          <Section title={t.differences}>
            <Differences />
          </Section>
        </>
      )}
    </Loaded>
  );
}

function Choice({ rules, settings }: { rules: RuleSet; settings: Schemas["RuleSettings"] }) {
  const t = useStrings(text);
  const choose = useChooseRules();
  const current = rules === settings.rules;
  return (
    <Card role="group" aria-label={t.name[rules]}>
      <Stack gap={3} className={styles.choice}>
        <Row>
          <strong>{t.name[rules]}</strong>
          {current && (
            <Badge tone="success" icon={Check}>
              {t.current}
            </Badge>
          )}
        </Row>
        <Muted>{t.summary[rules]}</Muted>
        {!(current && settings.differences_seen) && (
          <Button busy={choose.isPending} onClick={() => choose.mutate(rules)}>
            {current ? t.keep : t.use[rules]}
          </Button>
        )}
      </Stack>
    </Card>
  );
}

function Differences() {
  const t = useStrings(text);
  return (
    <table className={styles.differences} aria-label={t.differences}>
      <thead>
        <tr>
          <td />
          <th scope="col">{t.name.reference}</th>
          <th scope="col">{t.name.reinforced}</th>
        </tr>
      </thead>
      <tbody>
        {t.rows.map(([subject, reference, reinforced]) => (
          <tr key={subject}>
            <th scope="row">{subject}</th>
            <td>{reference}</td>
            <td>{reinforced}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
