import { useState } from "react";
import type { Schemas } from "@/api";
import { caution } from "@/app";
import { useProposal } from "@/features/composer/queries";
import { useMessage, useStrings, vocabulary } from "@/i18n";
import { Button, Callout, ErrorMessage, Facts, Form, Muted, Row, Section, TextField } from "@/ui";
import styles from "../settings.module.css";
import { text } from "./strings";

export function Trial() {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const message = useMessage();
  const [question, setQuestion] = useState("");
  const { mutate, data, error, isPending, variables } = useProposal();
  return (
    <Section card title={t.trial} description={t.trialLead}>
      <Form onSubmit={() => mutate({ question, mode: "auto", caution: caution.get() })}>
        <Row>
          <TextField
            required
            hideLabel
            className={styles.grow}
            label={t.question}
            placeholder={t.question}
            value={question}
            onChange={setQuestion}
          />
          <Button type="submit" busy={isPending}>
            {t.route}
          </Button>
        </Row>
      </Form>
      <ErrorMessage error={error} />
      {data && (
        <>
          <Callout
            role="status"
            title={`${v.mode[data.routing.mode]} (${v.caution[variables.caution ?? "balanced"]})`}
          >
            {data.diagnostics
              .filter(({ code }) => code !== "automatic_model")
              .map((diagnostic) => (
                <p key={diagnostic.code}>
                  <Muted small>{message(diagnostic)}</Muted>
                </p>
              ))}
          </Callout>
          {data.routing.classification && <Reading seen={data.routing.classification} />}
        </>
      )}
    </Section>
  );
}

function Reading({ seen }: { seen: Schemas["Classification"] }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  return (
    <Facts
      rows={[
        [t.complexity, `${seen.complexity} / 5`],
        [t.stakes, t.stakeLevels[seen.stakes]],
        [t.arbitration, seen.arbitration ? t.yes : t.no],
        [t.controversy, seen.controversy ? t.yes : t.no],
        [t.nature, v.nature[seen.nature]],
        [t.volatility, v.volatility[seen.volatility]],
        [t.queries, seen.queries.join(" · ") || null],
        [t.pack, seen.suggested_pack || null],
      ]}
    />
  );
}
