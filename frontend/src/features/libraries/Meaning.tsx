import { api, ApiError, type Schemas, unwrap } from "@/api";
import { useFormat, useStrings } from "@/i18n";
import { Button, Callout, ErrorMessage, Loaded, Muted, Row, Section } from "@/ui";
import { Progress } from "./Filling";
import { byId, type Library, useChange, useQuote } from "./queries";
import { text } from "./strings";

export function Meaning({ library }: { library: Library }) {
  const t = useStrings(text);
  const query = useQuote(library);
  const noModel = query.error instanceof ApiError && query.error.status === 409;
  return (
    <Section card title={t.meaning} description={t.meaningLead}>
      {noModel ? (
        <Muted>{query.error?.message}</Muted>
      ) : (
        <Loaded query={query}>{(quote) => <Consent id={library.id} quote={quote} />}</Loaded>
      )}
    </Section>
  );
}

function Consent({ id, quote }: { id: string; quote: Schemas["EmbeddingQuote"] }) {
  const t = useStrings(text);
  const format = useFormat();
  const { model, documents, embedded } = quote;
  const sending = useChange(() =>
    unwrap(api.POST("/api/v1/libraries/{library_id}/embedding", { ...byId(id), body: { model, documents } })),
  );
  if (quote.running) return <Progress label={t.embedding} value={embedded / (embedded + documents)} />;
  if (documents === 0) return <p>{t.embedded}</p>;
  return (
    <>
      {quote.failure && <Callout tone="warning">{quote.failure}</Callout>}
      <p>{t.quote(t.ready(documents), model, quote.destination, format.money(quote.estimated_cost_usd))}</p>
      <ErrorMessage error={sending.error} />
      <Row>
        <Button busy={sending.isPending} onClick={() => sending.mutate()}>
          {t.embed}
        </Button>
      </Row>
    </>
  );
}
