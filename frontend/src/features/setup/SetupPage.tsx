import { useQueryClient } from "@tanstack/react-query";
import { ArrowRight, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas } from "@/api";
import { useRegistry } from "@/features/settings/models/queries";
import { text as modelText } from "@/features/settings/models/strings";
import { useSearchStatus } from "@/features/settings/search/queries";
import { PROVIDER_NAMES } from "@/features/settings/search/strings";
import { useStrings } from "@/i18n";
import { Button, Callout, CodeBlock, LinkButton, Loaded, Muted, Page, Row } from "@/ui";
import { ActiveModels, Proposal } from "./FirstModels";
import { Step } from "./Step";
import { text } from "./strings";

export default function SetupPage() {
  const t = useStrings(text);
  const registry = useRegistry();
  const client = useQueryClient();
  const recheck = (
    <Row>
      <Button icon={RotateCw} busy={registry.isFetching} onClick={() => client.invalidateQueries()}>
        {t.again}
      </Button>
    </Row>
  );
  return (
    <Page narrow title={t.title} description={t.lead}>
      <Loaded query={registry}>{(loaded) => <Steps {...loaded} recheck={recheck} />}</Loaded>
    </Page>
  );
}

function Steps({ servers, models, recheck }: Schemas["Registry"] & { recheck: ReactNode }) {
  const t = useStrings(text);
  const names = useStrings(modelText).servers;
  const serving = models.filter(({ active, listed, kind }) => active && listed && kind === "chat");
  const [connected, ready] = [servers.length > 0, servers.length > 0 && serving.length > 0];
  const demo = ready && serving.every((model) => model.demo);
  return (
    <ol role="list">
      <Step rank={1} title={t.server} done={connected} current={!connected}>
        <Muted>
          {connected ? t.configured(servers.map((server) => names[server]).join(", ")) : t.noServer}
        </Muted>
        {demo && (
          <Callout tone="warning" title={t.demoTitle}>
            {t.demo}
          </Callout>
        )}
        {(!connected || demo) && (
          <CodeBlock label={t.server}>
            {`# ${t.hosted}\nOPENROUTER_API_KEY=…\n\n# ${t.own}\nCONCLAVE_LLM_URL=http://localhost:11434/v1`}
          </CodeBlock>
        )}
        {!connected && recheck}
      </Step>
      <Step rank={2} title={t.models} done={ready} current={connected && !ready}>
        {ready ? (
          <ActiveModels models={serving} />
        ) : connected ? (
          <Proposal />
        ) : (
          <Muted>{t.afterServer}</Muted>
        )}
      </Step>
      <SearchStep />
      <Step rank={4} title={t.ask} current={ready}>
        <Muted>{t.askLead}</Muted>
        {ready && (
          <Row>
            <LinkButton
              variant="primary"
              icon={ArrowRight}
              to={`/?${new URLSearchParams({ question: t.question, mode: "verified" })}`}
            >
              {t.open}
            </LinkButton>
            <LinkButton variant="ghost" to="/administration">
              {t.invite}
            </LinkButton>
          </Row>
        )}
      </Step>
    </ol>
  );
}

function SearchStep() {
  const t = useStrings(text);
  const { data, error } = useSearchStatus();
  return (
    <Step rank={3} title={t.search} done={Boolean(data?.provider)}>
      <Muted>{data?.provider ? t.searchOn(PROVIDER_NAMES[data.provider]) : t.searchOff}</Muted>
      {error && <Callout tone="warning">{error.message}</Callout>}
    </Step>
  );
}
