import { Check, CircleDashed, Minus, X } from "lucide-react";
import type { Schemas } from "@/api";
import type { Run } from "@/features/runs/queries";
import { strings, useStrings } from "@/i18n";
import { Markdown } from "@/markdown";
import { Badge, type Column, Disclosure, Facts, Muted, Stack, Table } from "@/ui";
import styles from "./Answer.module.css";
import { Part } from "./Part";
import { SideText } from "./proof/SideText";

type Council = Schemas["Council"];

const text = strings({
  en: {
    picture: "Agreement picture",
    point: "Point",
    record: "The deliberation",
    framing: "The question as framed",
    decision: "Decision",
    context: "Context",
    stakes: "Stakes",
    assumptions: "Assumptions",
    reviews: "Peer reviews",
    strongest: "Strongest",
    blindSpot: "Biggest blind spot",
    allMissed: "Missed by all",
    adviser: {
      contrarian: "Contrarian",
      first_principles: "First principles",
      expansionist: "Expansionist",
      outsider: "Outsider",
      executor: "Executor",
    },
    stance: { agrees: "Agrees", partly: "In part", disagrees: "Disagrees", silent: "Silent" },
  },
  fr: {
    picture: "Tableau des accords",
    point: "Point",
    record: "La délibération",
    framing: "La question telle que cadrée",
    decision: "Décision",
    context: "Contexte",
    stakes: "Enjeux",
    assumptions: "Hypothèses",
    reviews: "Relectures croisées",
    strongest: "La plus solide",
    blindSpot: "Le plus grand angle mort",
    allMissed: "Oublié de tous",
    adviser: {
      contrarian: "Contrarien",
      first_principles: "Premiers principes",
      expansionist: "Expansionniste",
      outsider: "Outsider",
      executor: "Exécuteur",
    },
    stance: { agrees: "Pour", partly: "En partie", disagrees: "Contre", silent: "Sans avis" },
  },
});

const STANCES = {
  agrees: { tone: "success", icon: Check },
  partly: { tone: "warning", icon: CircleDashed },
  disagrees: { tone: "danger", icon: X },
  silent: { tone: "neutral", icon: Minus },
} as const;

export function CouncilRecord({ run, council }: { run: Run; council: Council }) {
  const t = useStrings(text);
  const { decision, context, stakes, assumptions } = council.framing;
  return (
    <>
      <AgreementPicture run={run} council={council} />
      <Part title={t.record}>
        <div>
          <Disclosure summary={t.framing}>
            <Facts
              rows={[
                [t.decision, decision],
                [t.context, context || null],
                [t.stakes, stakes || null],
                [t.assumptions, assumptions.join(" ") || null],
              ]}
            />
          </Disclosure>
          {council.advice.map(({ adviser, model, text: advice }) => (
            <Disclosure
              key={adviser}
              summary={
                <span>
                  {t.adviser[adviser]} <Muted small>· {model}</Muted>
                </span>
              }
            >
              <Markdown compact text={advice} />
            </Disclosure>
          ))}
          {council.reviews.length > 0 && (
            <Disclosure summary={t.reviews}>
              <PeerReviews council={council} />
            </Disclosure>
          )}
        </div>
      </Part>
    </>
  );
}

function AgreementPicture({ run, council }: { run: Run; council: Council }) {
  const t = useStrings(text);
  const issues = council.verdict?.issues ?? [];
  if (issues.length === 0) return null;
  const columns: Column<Schemas["Issue"]>[] = council.advice.map(({ adviser }) => ({
    key: adviser,
    header: t.adviser[adviser],
    cell: ({ stances }) => {
      const stance = stances.find((taken) => taken.adviser === adviser)?.stance ?? "silent";
      return (
        <Badge {...STANCES[stance]} title={t.stance[stance]}>
          <span className={styles.wideOnly}>{t.stance[stance]}</span>
        </Badge>
      );
    },
  }));
  return (
    <Part title={t.picture}>
      <div className={styles.picture}>
        <Table
          label={t.picture}
          rows={issues}
          rowKey={(issue) => issue.statement}
          columns={[
            { key: "point", header: t.point, cell: (issue) => <SideText run={run} text={issue.statement} /> },
            ...columns,
          ]}
        />
      </div>
    </Part>
  );
}

function PeerReviews({ council }: { council: Council }) {
  const t = useStrings(text);
  const about = (letter: string | null, reason: string) => {
    const author = council.advice.find((advice) => advice.letter === letter);
    return author ? `${t.adviser[author.adviser]} (${author.letter}). ${reason}` : reason;
  };
  return (
    <Stack>
      {council.reviews.map((review) => (
        <Stack key={review.adviser} gap={1}>
          <strong>{t.adviser[review.adviser]}</strong>
          <Facts
            rows={[
              [t.strongest, about(review.strongest, review.strongest_reason)],
              [t.blindSpot, about(review.blind_spot, review.blind_spot_reason)],
              [t.allMissed, review.all_missed],
            ]}
          />
        </Stack>
      ))}
    </Stack>
  );
}
