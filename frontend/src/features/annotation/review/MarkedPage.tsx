import { agentColour } from "../colours";
import type { Annotation, Verdict } from "./queries";
import { reveal } from "./reveal";
import styles from "./review.module.css";
import { segments } from "./segments";

interface Props {
  text: string;
  page: number;
  annotations: Annotation[];
  agents: string[];
  verdicts: Record<string, Verdict>;
  selected: string | null;
  onSelect: (id: string) => void;
}

export function MarkedPage({ text, page, annotations, agents, verdicts, selected, onSelect }: Props) {
  const stands = ({ id, outcome }: Annotation) =>
    verdicts[id] ? verdicts[id] === "accepted" : outcome !== "discarded";
  const stretches = segments(text, page, annotations);
  const firstSelected = stretches.findIndex(({ covering }) => covering.some(({ id }) => id === selected));
  return stretches.map(({ text, covering }, rank) => {
    const current = covering.findIndex(({ id }) => id === selected);
    // Each click goes on to the next annotation that covers the same words.
    const next = covering[(current + 1) % covering.length];
    if (!next) return text;
    const authors = new Set(covering.filter(stands).flatMap((annotation) => annotation.agents));
    const colours = agents.flatMap((name, position) => (authors.has(name) ? [agentColour(position)] : []));
    return (
      <mark
        key={rank}
        ref={rank === firstSelected ? reveal : undefined}
        className={styles.mark}
        style={{ backgroundImage: bands(colours) }}
        data-selected={current >= 0 || undefined}
        data-set-aside={colours.length === 0 || undefined}
        title={covering.map(({ label, agents }) => `${label} (${agents.join(", ")})`).join("\n")}
        onClick={() => onSelect(next.id)}
      >
        {text}
      </mark>
    );
  });
}

/** One horizontal band for each agent. */
function bands(colours: string[]): string | undefined {
  const share = 100 / colours.length;
  const stops = colours.map(
    (colour, rank) =>
      `color-mix(in srgb, ${colour} 30%, transparent) ${rank * share}% ${(rank + 1) * share}%`,
  );
  return stops.length > 0 ? `linear-gradient(${stops.join(", ")})` : undefined;
}
