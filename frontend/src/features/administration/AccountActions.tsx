import {
  Ban,
  Check,
  Ellipsis,
  Gauge,
  Link2,
  type LucideIcon,
  Radio,
  Shield,
  ShieldOff,
  Trash2,
} from "lucide-react";
import { useState } from "react";
import { useStrings } from "@/i18n";
import { Button, Menu, MenuItem, MenuSeparator } from "@/ui";
import { Decision, type DecisionKind, decisions } from "./Decision";
import { EventAccess } from "./EventAccess";
import { AccountLimits } from "./limits/AccountLimits";
import { ResetLink } from "./Links";
import type { Person } from "./queries";
import { text } from "./strings";

export function AccountActions({ person }: { person: Person }) {
  const t = useStrings(text);
  const wording = useStrings(decisions);
  const [open, setOpen] = useState<DecisionKind | "reset" | "events" | "limits">();
  const dialog = { person, onClose: () => setOpen(undefined) };
  const item = (kind: DecisionKind, icon: LucideIcon, danger = false) => (
    <MenuItem icon={icon} danger={danger} onClick={() => setOpen(kind)}>
      {wording[kind].action}
    </MenuItem>
  );
  const approved = person.status === "approved";
  return (
    <>
      <Menu
        align="end"
        trigger={
          <Button variant="ghost" size="small" icon={Ellipsis} aria-label={t.on(t.actions, person.email)} />
        }
      >
        {!approved && item(person.status === "pending" ? "approve" : "restore", Check)}
        {person.is_admin ? item("demote", ShieldOff) : approved && item("promote", Shield)}
        <MenuItem icon={Gauge} onClick={() => setOpen("limits")}>
          {t.accountLimits}
        </MenuItem>
        <MenuItem icon={Radio} onClick={() => setOpen("events")}>
          {t.eventAccess}
        </MenuItem>
        <MenuItem icon={Link2} onClick={() => setOpen("reset")}>
          {t.reset}
        </MenuItem>
        <MenuSeparator />
        {approved && item("suspend", Ban, true)}
        {item("delete", Trash2, true)}
      </Menu>
      {open === "reset" && <ResetLink {...dialog} />}
      {open === "events" && <EventAccess {...dialog} />}
      {open === "limits" && <AccountLimits {...dialog} />}
      {open && open !== "reset" && open !== "events" && open !== "limits" && (
        <Decision kind={open} {...dialog} />
      )}
    </>
  );
}
