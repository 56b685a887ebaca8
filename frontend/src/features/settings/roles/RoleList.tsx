import { useState } from "react";
import { Slot } from "@/app";
import { terms, useFormat, useMessage, useStrings } from "@/i18n";
import { Badge, Button, Callout, Muted, Row, Stack } from "@/ui";
import { ModelTest } from "../models/ModelTest";
import styles from "../settings.module.css";
import type { RoleState } from "./queries";
import { RoleDialog } from "./RoleDialog";
import { text } from "./strings";

/** A badge says these already. */
const UNREMARKABLE = [
  "automatic_model",
  "automatic_wide_model",
  "automatic_advisers",
  "automatic_panel",
  "no_model",
];

export function RoleList({ roles }: { roles: RoleState[] }) {
  return (
    <ul role="list" className={styles.rows}>
      {roles.map((state) => (
        <RoleRow key={state.role} state={state} />
      ))}
    </ul>
  );
}

function RoleRow({ state }: { state: RoleState }) {
  const t = useStrings(text);
  const name = useStrings(terms).role[state.role];
  const message = useMessage();
  const [editing, setEditing] = useState(false);
  const warnings = state.diagnostics.filter(({ code }) => !UNREMARKABLE.includes(code));
  return (
    <li className={styles.row} aria-label={name}>
      <div className={styles.named}>
        <strong>{name}</strong>
        <Muted small>{t.does[state.role]}</Muted>
      </div>
      <Serving state={state} />
      <Row gap={1} className={styles.actions}>
        {state.serving_model && <ModelTest model={state.serving_model} />}
        <Button size="small" aria-label={t.changeRole(name)} onClick={() => setEditing(true)}>
          {t.change}
        </Button>
        {editing && <RoleDialog state={state} onClose={() => setEditing(false)} />}
      </Row>
      <Stack gap={2} className={styles.across}>
        {warnings.map((warning) => (
          <Callout key={warning.code} tone="warning">
            {message(warning)}
          </Callout>
        ))}
        {state.role === "reviewer" && <Slot name="bestReviewer" />}
      </Stack>
    </li>
  );
}

function Serving({ state }: { state: RoleState }) {
  const { role, model, seating, players, serving_model, fallbacks, temperature, effort } = state;
  const t = useStrings(text);
  const format = useFormat();
  const reserves = {
    single: fallbacks,
    writer: fallbacks,
    members: [model ?? [], fallbacks].flat(),
    panel: [],
    seats: [],
  }[seating];
  const details = [
    seating === "members" && t.ownCritics,
    seating === "writer" && !model && t.ownRepair,
    reserves.length > 0 && t.then(reserves.join(", ")),
    temperature !== null && t.heat(format.number(temperature)),
    effort && `${t.effort} ${t.efforts[effort].toLowerCase()}`,
  ];
  const seated = [...new Set(players)].map((id) => {
    const seats = players.filter((player) => player === id).length;
    return seats > 1 ? t.holds(id, seats) : id;
  });
  return (
    <div className={styles.named}>
      <Row>
        {seated.join(", ") || <Badge tone="danger">{t.unserved}</Badge>}
        {serving_model && !model && seating !== "members" && <Badge>{t.automatic}</Badge>}
      </Row>
      <Muted small>{details.filter(Boolean).join(" · ")}</Muted>
      {role === "reviewer" && serving_model && <Slot name="reviewerRecord" model={serving_model} />}
      {role === "checker" && serving_model && <Slot name="checkerRecord" model={serving_model} />}
    </div>
  );
}
