import { FileText, Scale } from "lucide-react";
import { useStrings } from "@/i18n";
import { Muted } from "@/ui";
import { AgentName } from "../AgentName";
import { agentColour } from "../colours";
import styles from "./Diagram.module.css";
import type { Pipeline } from "./queries";
import { text } from "./strings";

interface DiagramProps {
  pipeline: Pipeline;
  onPick: (node: number | "supervisor") => void;
}

export function Diagram({ pipeline: { agents, supervisor }, onPick }: DiagramProps) {
  const t = useStrings(text);
  return (
    <div role="group" aria-label={t.diagram} className={styles.diagram}>
      <div className={styles.node}>
        <FileText aria-hidden />
        <span className={styles.caption}>{t.document}</span>
      </div>
      <Wires count={agents.length} />
      <div className={styles.agents}>
        {agents.map(({ name, model }, position) => (
          <button key={position} type="button" className={styles.node} onClick={() => onPick(position)}>
            <AgentName name={name || t.agent(position + 1)} position={position} />
            <Muted small>{model ?? t.automatic}</Muted>
          </button>
        ))}
      </div>
      <Wires count={agents.length} converging />
      <button type="button" className={styles.node} data-tone="accent" onClick={() => onPick("supervisor")}>
        <Scale aria-hidden />
        <span>{t.supervisor}</span>
        <Muted small>{t.severities[supervisor.severity]}</Muted>
        <Muted small className={styles.caption}>
          {supervisor.model ?? t.automatic}
        </Muted>
      </button>
    </div>
  );
}

/** One curve for each agent, between its row and the middle. The drawing stretches to the rows' height. */
function Wires({ count, converging }: { count: number; converging?: boolean }) {
  return (
    <div className={styles.wires}>
      <svg viewBox={`0 0 2 ${count}`} preserveAspectRatio="none" aria-hidden>
        {Array.from({ length: count }, (_, row) => {
          const [from, to] = converging ? [row + 0.5, count / 2] : [count / 2, row + 0.5];
          const style = { stroke: agentColour(row) };
          return <path key={row} d={`M0 ${from} C1 ${from} 1 ${to} 2 ${to}`} style={style} />;
        })}
      </svg>
    </div>
  );
}
