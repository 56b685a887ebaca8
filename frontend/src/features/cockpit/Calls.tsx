import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "@/api";
import { costText } from "@/features/runs/cost";
import { byId, type Run } from "@/features/runs/queries";
import { labelOf, terms, useFormat, useMessage, useStrings } from "@/i18n";
import { useNow } from "@/lib/hooks";
import { Badge, Callout, CodeBlock, Disclosure, Empty, Facts, Loaded, Muted, Stack } from "@/ui";
import styles from "./Calls.module.css";
import { requestParts } from "./request";
import { text } from "./strings";
import { type Span, timeline } from "./timeline";

type Call = Schemas["Call"];

const OPEN_CALL_POLL_MS = 3000;
const TONES = { open: "accent", ok: "success", error: "danger", lost: "warning" } as const;

function useCalls({ id, call_count, cost_usd, status }: Run) {
  return useQuery({
    // The run's stream tells when there is something new to read.
    queryKey: ["calls", id, call_count, cost_usd, status],
    queryFn: () => unwrap(api.GET("/api/v1/runs/{run_id}/calls", byId(id))),
    placeholderData: keepPreviousData,
    gcTime: 0,
    refetchInterval: ({ state }) => (state.data?.some(isOpen) ? OPEN_CALL_POLL_MS : false),
  });
}

function isOpen(call: Call): boolean {
  return call.status === "open";
}

export function Calls({ run }: { run: Run }) {
  const t = useStrings(text);
  const format = useFormat();
  const query = useCalls(run);
  const now = useNow(query.data?.some(isOpen) ?? false);
  return (
    <Loaded query={query}>
      {(calls) =>
        calls.length === 0 ? (
          <Empty title={t.noCall} />
        ) : (
          <Stack gap={2}>
            <Muted small>
              {t.totals(calls.length)} · {costText(run, format)}
            </Muted>
            <ol role="list" aria-label={t.calls} className={styles.calls}>
              {timeline(calls, now).map(({ call, ...span }) => (
                <li key={call.id}>
                  <Disclosure summary={<Summary call={call} span={span} />}>
                    <Detail call={call} />
                  </Disclosure>
                </li>
              ))}
            </ol>
          </Stack>
        )
      }
    </Loaded>
  );
}

function Summary({ call, span }: { call: Call; span: Span }) {
  const t = useStrings(text);
  const v = useStrings(terms);
  const format = useFormat();
  return (
    <span className={styles.summary} data-tone={TONES[call.status]}>
      <span className={styles.who}>
        {labelOf(v.role, call.role)} <Muted small>{call.model}</Muted>
      </span>
      {call.status === "ok" ? (
        <Muted small>
          {format.duration(call.duration_ms)} · {format.money(call.cost_usd)}
        </Muted>
      ) : (
        <Badge tone={TONES[call.status]}>{t.status[call.status]}</Badge>
      )}
      <span className={styles.track}>
        <span style={{ marginLeft: `${span.start * 100}%`, width: `${span.length * 100}%` }} />
      </span>
    </span>
  );
}

function Detail({ call }: { call: Call }) {
  const t = useStrings(text);
  const format = useFormat();
  const message = useMessage();
  const { messages, parameters } = requestParts(call.request);
  const tokens = (reported: number | null) => messages.length > 0 && !isOpen(call) && format.number(reported);
  const block = (label: string, content: string, open = false) => (
    <Disclosure summary={label} defaultOpen={open}>
      <CodeBlock label={label}>{content}</CodeBlock>
    </Disclosure>
  );
  return (
    <Stack gap={2}>
      {call.error && <Callout tone="danger">{message(call.error)}</Callout>}
      <Facts
        rows={[
          [t.step, call.step],
          [t.state, t.status[call.status]],
          [t.servedBy, call.served_model],
          [t.duration, !isOpen(call) && format.duration(call.duration_ms)],
          [t.cost, !isOpen(call) && format.money(call.cost_usd)],
          [t.tokensIn, tokens(call.input_tokens)],
          [t.tokensOut, tokens(call.output_tokens)],
          [t.reasoning, tokens(call.reasoning_tokens)],
          [t.cached, tokens(call.cached_tokens)],
          [t.finish, call.finish_reason],
          [t.generation, call.generation_id],
        ]}
      />
      <div>
        {messages.map(({ role, content }, position) => (
          <div key={position}>{block(`${t.prompt} · ${role}`, content)}</div>
        ))}
        {block(t.parameters, parameters)}
        {call.reply !== null && block(t.reply, call.reply, true)}
      </div>
    </Stack>
  );
}
