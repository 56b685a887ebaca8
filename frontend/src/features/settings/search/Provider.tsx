import { PlugZap } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "@/api";
import { useStrings } from "@/i18n";
import {
  Badge,
  Button,
  Callout,
  ErrorMessage,
  Facts,
  Form,
  Loaded,
  Muted,
  Row,
  Section,
  Stack,
  TextField,
} from "@/ui";
import styles from "../settings.module.css";
import { TestResult } from "../TestResult";
import { useSearchStatus, useSearchTest } from "./queries";
import { PROVIDER_NAMES, text } from "./strings";

const MAX_QUERY_CHARACTERS = 400;

export function Provider() {
  const t = useStrings(text);
  return (
    <Section card title={t.provider} description={t.providerLead}>
      <Loaded query={useSearchStatus()} failedTitle={t.statusFailed}>
        {(status) => (
          <>
            {status.provider ? (
              <p>{t.serving(PROVIDER_NAMES[status.provider])}</p>
            ) : (
              <Callout tone="warning">{t.noProvider}</Callout>
            )}
            <Keys status={status} />
            {status.provider && <SearchTest />}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Keys({ status }: { status: Schemas["SearchStatus"] }) {
  const t = useStrings(text);
  const key = (set: boolean) => <Badge tone={set ? "success" : "neutral"}>{set ? t.set : t.unset}</Badge>;
  return (
    <Facts
      rows={[
        [t.exa, key(status.exa_key_set)],
        [t.searxng, key(status.searxng_url_set)],
        [t.openlegi, key(status.openlegi_token_set)],
        [t.private, <Badge>{status.private_sources_allowed ? t.allowed : t.refused}</Badge>],
      ]}
    />
  );
}

function SearchTest() {
  const t = useStrings(text);
  const [query, setQuery] = useState(t.sample);
  const { mutate, data, error, isPending } = useSearchTest();
  return (
    <Form onSubmit={() => mutate(query)}>
      <Stack gap={1}>
        <Row align="end">
          <TextField
            required
            className={styles.grow}
            label={t.query}
            maxLength={MAX_QUERY_CHARACTERS}
            value={query}
            onChange={setQuery}
          />
          <Button type="submit" icon={PlugZap} busy={isPending}>
            {t.test}
          </Button>
        </Row>
        <Muted small>{t.testHint}</Muted>
      </Stack>
      <ErrorMessage error={error} />
      {data && <TestResult result={data} detail={t.found(data.result_count)} />}
    </Form>
  );
}
