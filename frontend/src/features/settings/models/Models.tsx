import { Boxes, RefreshCw } from "lucide-react";
import type { Schemas } from "@/api";
import { useFormat, useMessage, useStrings } from "@/i18n";
import { Button, Callout, Card, Empty, ErrorMessage, LinkButton, Loaded, Section } from "@/ui";
import { Catalogue } from "./Catalogue";
import { ModelPolicy } from "./ModelPolicy";
import { type Model, useRegistry, useSync } from "./queries";
import { text } from "./strings";

export function Models() {
  return (
    <Loaded query={useRegistry()}>
      {({ models }) => (
        <>
          <Registry models={models} />
          <ModelPolicy models={models} />
        </>
      )}
    </Loaded>
  );
}

function Registry({ models }: { models: Model[] }) {
  const t = useStrings(text);
  const format = useFormat();
  const sync = useSync();
  const serving = models.filter((model) => model.active && model.listed);
  const syncedAt = models
    .map((model) => model.synced_at)
    .toSorted()
    .at(-1);
  const setUp = (
    <LinkButton to="/setup" variant="primary" size="small">
      {t.setUp}
    </LinkButton>
  );
  return (
    <Section
      title={t.registry}
      description={syncedAt && t.summary(serving.length, models.length, format.dateTime(syncedAt))}
      actions={
        <Button icon={RefreshCw} busy={sync.isPending} onClick={() => sync.mutate()}>
          {t.sync}
        </Button>
      }
    >
      <ErrorMessage error={sync.error} />
      {sync.data?.map((report) => (
        <SyncReport key={report.server + report.server_name} {...report} />
      ))}
      {models.length > 0 && !serving.some((model) => model.kind === "chat") && (
        <Callout tone="warning" action={setUp}>
          {t.noneActive}
        </Callout>
      )}
      {models.length > 0 ? (
        <Catalogue models={models} />
      ) : (
        <Card>
          <Empty icon={Boxes} title={t.empty} action={setUp}>
            {t.emptyHint}
          </Empty>
        </Card>
      )}
    </Section>
  );
}

function SyncReport({ server, server_name, listed, added, withdrawn, failure }: Schemas["ServerSync"]) {
  const t = useStrings(text);
  const message = useMessage();
  const name = server_name || t.servers[server];
  return failure ? (
    <Callout tone="warning" role="alert" title={name}>
      {message(failure)}
    </Callout>
  ) : (
    <Callout tone="success" role="status">
      {t.synced(name, listed, added, withdrawn)}
    </Callout>
  );
}
