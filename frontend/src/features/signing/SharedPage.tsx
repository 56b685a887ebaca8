import { Link, Navigate, useParams } from "react-router";
import { Answer } from "@/features/answer/Answer";
import { Question } from "@/features/runs/Question";
import { useFormat, useStrings } from "@/i18n";
import { Button, Card, Empty, Loaded, Muted, Page, Row, Stack } from "@/ui";
import { useSharedRun, useSharedRuns } from "./queries";
import { text } from "./strings";

export default function SharedPage() {
  const t = useStrings(text);
  const { runId } = useParams();
  return (
    <Page title={t.shared} description={runId && t.readOnly} narrow={!runId}>
      {runId ? <SharedRun id={runId} /> : <SharedList />}
    </Page>
  );
}

function SharedRun({ id }: { id: string }) {
  const t = useStrings(text);
  const nothing = () => undefined;
  return (
    <Loaded query={useSharedRun(id)} failedTitle={t.gone}>
      {(run) =>
        run.read_only ? (
          <Stack>
            <Question run={run} />
            <Answer run={run} onDetail={nothing} onRerun={nothing} />
          </Stack>
        ) : (
          <Navigate replace to={`/c/${run.conversation_id}`} />
        )
      }
    </Loaded>
  );
}

function SharedList() {
  const t = useStrings(text);
  const format = useFormat();
  const query = useSharedRuns();
  return (
    <Loaded query={query}>
      {(runs) => (
        <Stack gap={2}>
          {runs.length === 0 && <Empty title={t.nothingShared} />}
          {runs.map(({ id, question, owner, shared_at: when }) => (
            <Card key={id}>
              <Stack gap={1}>
                <Link to={`/shared/${id}`}>{question}</Link>
                <Muted small>{`${owner} · ${format.dateTime(when)}`}</Muted>
              </Stack>
            </Card>
          ))}
          {query.hasNextPage && (
            <Row justify="center">
              <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
                {t.more}
              </Button>
            </Row>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
