import { FileText } from "lucide-react";
import type { Run } from "@/features/runs/queries";
import { useFormat, useStrings } from "@/i18n";
import { Badge, Button, Callout, Muted, Row, toastError } from "@/ui";
import { useApprove } from "./queries";
import { text } from "./strings";

const SHOWN_DIGITS = 12;

/** Which text this is, and who approved it. */
export function Stamp({ run }: { run: Run }) {
  const t = useStrings(text);
  const { version, own_text: own, approval } = run;
  return (
    <>
      {(version > 1 || own?.name) && (
        <Row>
          {own?.name && <Badge icon={FileText}>{own.name}</Badge>}
          {version > 1 && <Badge tone="accent">{t.version(version)}</Badge>}
        </Row>
      )}
      {approval && <Approved run={run} approval={approval} />}
    </>
  );
}

function Approved({ run, approval }: { run: Run; approval: NonNullable<Run["approval"]> }) {
  const t = useStrings(text);
  const format = useFormat();
  const approve = useApprove(run.id);
  const { name, email, approved_at: when, digest, acknowledged } = approval;
  const withdraw = !run.read_only && (
    <Button
      size="small"
      busy={approve.isPending}
      onClick={() => approve.mutate(null, { onError: toastError })}
    >
      {t.withdrawApproval}
    </Button>
  );
  return (
    <Callout title={t.approved(name || email, format.dateTime(when))} action={withdraw}>
      <Muted small title={digest}>
        {acknowledged.length > 0 && `${t.acknowledged(acknowledged.length)} · `}
        {t.fingerprint} {digest.slice(0, SHOWN_DIGITS)}…
      </Muted>
    </Callout>
  );
}
