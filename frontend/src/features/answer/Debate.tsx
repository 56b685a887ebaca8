import type { Schemas } from "@/api";
import type { Run } from "@/features/runs/queries";
import { strings, useFormat, useStrings } from "@/i18n";
import { Markdown } from "@/markdown";
import { Badge, Card, Disclosure, Grid, Muted, Row, Stack } from "@/ui";
import styles from "./Answer.module.css";
import { Part } from "./Part";
import { SideText } from "./proof/SideText";

type Debate = Schemas["Debate"];

const text = strings({
  en: {
    disagreements: "Disagreements kept",
    central: "Central",
    open: "Left open",
    missing: "Missing datum",
    decisive: "Could reverse the conclusion",
    blindSpot: "Blind spot",
    proposals: "The panel’s answers",
    asWritten: "As each model wrote them: their citations have not been corrected.",
    mean: (score: string) => `${score}/10 on average`,
    proposal: (label: string) => `Proposal ${label}`,
    ratedBy: (label: string, score: number) => `${score}/10 from ${label}`,
  },
  fr: {
    disagreements: "Désaccords conservés",
    central: "Central",
    open: "Resté ouvert",
    missing: "Donnée manquante",
    decisive: "Pourrait inverser la conclusion",
    blindSpot: "Angle mort",
    proposals: "Les réponses du panel",
    asWritten: "Telles que chaque modèle les a écrites : leurs citations n’ont pas été corrigées.",
    mean: (score) => `${score}/10 en moyenne`,
    proposal: (label) => `Proposition ${label}`,
    ratedBy: (label, score) => `${score}/10 selon ${label}`,
  },
});

export function DebateOutcome({ run, debate }: { run: Run; debate: Debate }) {
  const t = useStrings(text);
  const { disagreements = [], missing_data = [], blind_spots = [] } = debate.arbitration ?? {};
  return (
    <>
      {disagreements.length > 0 && (
        <Part title={t.disagreements}>
          {disagreements.map((disagreement, position) => (
            <Disagreement key={position} run={run} disagreement={disagreement} />
          ))}
        </Part>
      )}
      {missing_data.length + blind_spots.length > 0 && (
        <Part title={t.open}>
          {missing_data.map(({ description, could_reverse }, position) => (
            <div key={position} className={styles.open}>
              <Badge tone={could_reverse ? "warning" : "neutral"}>
                {could_reverse ? t.decisive : t.missing}
              </Badge>
              <SideText run={run} text={description} />
            </div>
          ))}
          {blind_spots.map((blindSpot, position) => (
            <div key={position} className={styles.open}>
              <Badge>{t.blindSpot}</Badge>
              <SideText run={run} text={blindSpot} />
            </div>
          ))}
        </Part>
      )}
      <Part title={t.proposals}>
        <Muted small>{t.asWritten}</Muted>
        <div>
          {debate.proposals.map((proposal) => (
            <Proposal key={proposal.label} proposal={proposal} critiques={debate.critiques} />
          ))}
        </div>
      </Part>
    </>
  );
}

function Disagreement({ run, disagreement }: { run: Run; disagreement: Schemas["Disagreement"] }) {
  const t = useStrings(text);
  const author = (label: string) =>
    run.debate?.proposals.find((proposal) => proposal.label === label)?.model ?? label;
  return (
    <Card>
      <Stack gap={3}>
        <Row>
          <div className={styles.topic}>
            <SideText run={run} text={disagreement.topic} />
          </div>
          {disagreement.central && <Badge tone="warning">{t.central}</Badge>}
        </Row>
        <Grid minRem={13}>
          {disagreement.positions.map(({ labels, position }, rank) => (
            <div key={rank}>
              <Muted small>{labels.map(author).join(", ")}</Muted>
              <SideText run={run} text={position} />
            </div>
          ))}
        </Grid>
      </Stack>
    </Card>
  );
}

function Proposal({
  proposal,
  critiques,
}: {
  proposal: Debate["proposals"][number];
  critiques: Debate["critiques"];
}) {
  const t = useStrings(text);
  const ratings = critiques.flatMap(({ critic, ratings }) =>
    ratings.filter(({ label }) => label === proposal.label).map((rating) => ({ critic, ...rating })),
  );
  const format = useFormat();
  const mean = ratings.reduce((sum, { score }) => sum + score, 0) / ratings.length;
  const about = [proposal.model, ratings.length > 0 && t.mean(format.number(Math.round(mean * 10) / 10))];
  const summary = (
    <span>
      {t.proposal(proposal.label)} <Muted small>· {about.filter(Boolean).join(" · ")}</Muted>
    </span>
  );
  return (
    <Disclosure summary={summary}>
      <Stack gap={3}>
        <Markdown compact text={proposal.text} />
        {ratings.map(({ critic, score, strengths, weaknesses }) => (
          <p key={critic}>
            <Badge>{t.ratedBy(critic, score)}</Badge>{" "}
            <Muted small>
              {strengths} {weaknesses}
            </Muted>
          </p>
        ))}
      </Stack>
    </Disclosure>
  );
}
