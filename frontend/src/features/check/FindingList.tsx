import { CheckCheck } from "lucide-react";
import { use, useMemo, useState } from "react";
import { Finding as Verdict } from "@/features/answer/proof/Finding";
import { LawDetail } from "@/features/answer/proof/Law";
import { type OpenedPage, Passages } from "@/features/answer/proof/Passages";
import { Inspection, type Point } from "@/features/answer/proof/points";
import { placer, statementsOf } from "@/features/answer/proof/statements";
import { DocumentViewer } from "@/features/documents/DocumentViewer";
import type { Run } from "@/features/runs/queries";
import { useNewVersion } from "@/features/signing/queries";
import { useStrings, vocabulary } from "@/i18n";
import { shorten } from "@/lib/text";
import { Badge, Button, ErrorMessage, Muted, Quote, Row, Stack } from "@/ui";
import styles from "./Check.module.css";
import { type Finding, findingsOf, objectionsOf, type Problem } from "./findings";
import { Proposal } from "./Proposal";
import { useIsDeciding } from "./queries";
import { text } from "./strings";

const QUOTED_CHARACTERS = 240;

export function FindingList({ run, points }: { run: Run; points: readonly Point[] }) {
  const t = useStrings(text);
  const [page, setPage] = useState<OpenedPage>();
  const { findings, words } = useMemo(() => {
    const place = placer(run.answer ?? "");
    const corrections = run.corrections.map((each) => ({ ...each, ...place(each) }));
    return {
      findings: findingsOf(points, statementsOf(run), corrections),
      words: (run.answer ?? "").replaceAll("\r\n", "\n"),
    };
  }, [run, points]);
  const objections = objectionsOf(run);
  const total = findings.length + objections.length;
  const title = total > 0 ? t.findings(total) : t.none;
  return (
    <Stack gap={3} className={styles.findings} role="group" aria-label={title}>
      <h3>{title}</h3>
      <LeftOpen run={run} />
      <ol role="list">
        {findings.map((finding) => (
          <li key={finding.start}>
            <Card
              run={run}
              finding={finding}
              words={words.slice(finding.start, finding.end)}
              onOpen={setPage}
            />
          </li>
        ))}
        {objections.map((problem) => (
          <li key={problem.id}>
            <Objection problem={problem} />
          </li>
        ))}
      </ol>
      <Apply run={run} />
      {page && <DocumentViewer {...page} onClose={() => setPage(undefined)} />}
    </Stack>
  );
}

/** So that a short list of faults does not pass for a text that is proved. */
function LeftOpen({ run: { coverage, legal_references: references } }: { run: Run }) {
  const t = useStrings(text);
  const unproved = (coverage?.unsourced ?? 0) + (coverage?.unchecked ?? 0);
  const unknown = references.filter(({ status }) => status === "not_checked").length;
  const said = [unproved > 0 && t.unproved(unproved), unknown > 0 && t.notLookedUp(unknown)].filter(Boolean);
  return said.length > 0 && <Muted small>{said.join(" ")}</Muted>;
}

function Objection({ problem: { quote, severity, description } }: { problem: Problem }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  return (
    <Stack gap={2}>
      {quote && <Quote>{shorten(quote, QUOTED_CHARACTERS)}</Quote>}
      <Row>
        <Badge tone="warning">{v.severity[severity]}</Badge>
        <Muted small>{t.byReviewer}</Muted>
      </Row>
      <p>{description}</p>
    </Stack>
  );
}

interface CardProps {
  run: Run;
  finding: Finding;
  words: string;
  onOpen: (page: OpenedPage) => void;
}

function Card({ run, finding: { points, correction }, words, onOpen }: CardProps) {
  const t = useStrings(text);
  const { open } = use(Inspection);
  const reveal = (point?: Point) => {
    if (!point) return;
    document.getElementById(point.id)?.scrollIntoView({ block: "center" });
    open(point);
  };
  return (
    <Stack gap={3}>
      <button
        type="button"
        data-point
        className={styles.quoted}
        title={t.show}
        onClick={() => reveal(points[0])}
      >
        {shorten(words, QUOTED_CHARACTERS)}
      </button>
      {points.map(({ id, statement, reference }) =>
        statement ? (
          <Stack key={id} gap={3}>
            <Verdict statement={statement} />
            <Passages run={run} statement={statement} onOpen={onOpen} />
          </Stack>
        ) : (
          <LawDetail key={id} reference={reference} />
        ),
      )}
      {correction && <Proposal run={run} correction={correction} />}
    </Stack>
  );
}

function Apply({ run }: { run: Run }) {
  const t = useStrings(text);
  const version = useNewVersion(run);
  const deciding = useIsDeciding(run.id);
  const accepted = run.corrections.filter(({ decision }) => decision === "accepted").length;
  if (accepted === 0 || run.read_only) return null;
  return (
    <Stack gap={1} className={`${styles.apply} screen-only`}>
      <Button
        variant="primary"
        icon={CheckCheck}
        busy={version.isPending || deciding}
        onClick={() => version.mutate(null)}
      >
        {t.apply(accepted)}
      </Button>
      <Muted small>{t.applying}</Muted>
      <ErrorMessage error={version.error} />
    </Stack>
  );
}
