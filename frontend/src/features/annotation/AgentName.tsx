import styles from "./AgentName.module.css";
import { agentColour } from "./colours";

export function AgentName({ name, position }: { name: string; position: number }) {
  return (
    <span className={styles.agent}>
      <span className={styles.dot} style={{ background: agentColour(position) }} />
      {name}
    </span>
  );
}
