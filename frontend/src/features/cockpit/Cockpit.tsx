import { Gauge, Globe } from "lucide-react";
import type { Schemas } from "@/api";
import { Arithmetic } from "@/features/answer/ControlIndex";
import { Part } from "@/features/answer/Part";
import { Reviews } from "@/features/answer/Review";
import { SourceHeading } from "@/features/answer/Sources";
import type { Run } from "@/features/runs/queries";
import { StatusBadge } from "@/features/runs/StatusBadge";
import { terms, useFormat, useMessage, useStrings, vocabulary } from "@/i18n";
import { Markdown } from "@/markdown";
import { Badge, CodeBlock, Disclosure, Empty, Facts, Muted, Stack, Tabs } from "@/ui";
import { Calls } from "./Calls";
import { text } from "./strings";

export default function Cockpit({ run }: { run: Run }) {
  const t = useStrings(text);
  const tabs = [
    { value: "calls", label: t.calls, content: <Calls key={run.id} run={run} /> },
    { value: "sources", label: t.sources, content: <Sources run={run} /> },
    { value: "index", label: t.index, content: <Index run={run} /> },
    { value: "run", label: t.run, content: <Course run={run} /> },
  ];
  return <Tabs label={t.title} tabs={tabs} />;
}

function Sources({ run }: { run: Run }) {
  const t = useStrings(text);
  const v = useStrings(terms);
  const message = useMessage();
  const { queries, sources, refused_sources: refused, grounding_status: status } = run;
  if (queries.length + sources.length + refused.length === 0) {
    return (
      <Empty icon={Globe} title={t.noSearch}>
        {status && v.grounding[status]}
      </Empty>
    );
  }
  const scored = (scores: Schemas["GateScores"] | null) =>
    scores && <Muted small>{t.scores(scores.relevance, scores.attributability, scores.substance)}</Muted>;
  return (
    <Stack gap={5}>
      <Facts
        rows={[
          [t.grounding, status && v.grounding[status]],
          [t.queries, queries.join(" · ") || null],
        ]}
      />
      <Part title={`${t.kept} (${sources.length})`}>
        {sources.map((source) => (
          <div key={source.id}>
            <SourceHeading source={{ ...source, title: `[${source.id}] ${source.title}` }} />
            {scored(source.scores)}
            <Disclosure summary={<Muted small>{t.excerpt}</Muted>}>
              <CodeBlock label={t.excerpt}>{source.text}</CodeBlock>
            </Disclosure>
          </div>
        ))}
      </Part>
      <Part title={`${t.refused} (${refused.length})`}>
        {refused.map((source, position) => (
          <div key={position}>
            <SourceHeading source={source} />
            {scored(source.scores)}
            <p>{message(source.reason)}</p>
          </div>
        ))}
      </Part>
    </Stack>
  );
}

function Index({ run }: { run: Run }) {
  const t = useStrings(text);
  const arbitration = run.debate?.arbitration;
  return (
    <Stack gap={5}>
      {run.control_index ? (
        <Arithmetic index={run.control_index} />
      ) : (
        <Empty icon={Gauge} title={t.noIndex}>
          {t.noIndexWhy}
        </Empty>
      )}
      {arbitration && <Muted>{t.confidence(arbitration.confidence)}</Muted>}
      <Reviews rounds={run.rounds} />
    </Stack>
  );
}

function Course({ run }: { run: Run }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const format = useFormat();
  const message = useMessage();
  const classified = run.routing?.classification;
  const asked = run.request.mode ?? "auto";
  return (
    <Stack gap={5}>
      <Facts
        rows={[
          [t.state, <StatusBadge status={run.status} />],
          [t.started, format.dateTime(run.created_at)],
          [t.mode, v.mode[run.mode]],
          [t.asked, asked !== run.mode && v.mode[asked]],
          [t.pack, run.pack],
          [t.rules, t.ruleSets[run.rules]],
          [t.nature, classified && v.nature[classified.nature]],
          [t.complexity, classified && `${classified.complexity}/5`],
          [t.volatility, run.routing && v.volatility[run.routing.volatility]],
          [t.id, <code>{run.id}</code>],
        ]}
      />
      {run.diagnostics.length > 0 && (
        <Part title={t.diagnostics}>
          {run.diagnostics.map((diagnostic, position) => (
            <p key={position} title={diagnostic.code}>
              <Badge tone={diagnostic.kind === "info" ? "neutral" : "warning"}>
                {t.kind[diagnostic.kind]}
              </Badge>{" "}
              {message(diagnostic)}
            </p>
          ))}
        </Part>
      )}
      <Violations title={t.draftCorrections} violations={run.draft_violations} />
      <Violations title={t.corrections} violations={run.violations} />
      {run.note && (
        <Part title={t.note}>
          <Markdown compact text={run.note} />
        </Part>
      )}
    </Stack>
  );
}

function Violations({ title, violations }: { title: string; violations: Run["violations"] }) {
  const t = useStrings(text);
  if (violations.length === 0) return null;
  return (
    <Part title={title}>
      {violations.map(({ kind, found, replacement }, position) => (
        <p key={position}>
          <Badge tone="warning">{t.violation[kind]}</Badge> <del>{found}</del>{" "}
          {replacement && `→ ${replacement}`}
        </p>
      ))}
    </Part>
  );
}
