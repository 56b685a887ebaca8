import { useState } from "react";
import type { Schemas } from "@/api";
import { useVerdictWording } from "@/features/answer/proof/wording";
import { labelOf, useStrings } from "@/i18n";
import { Button, Checkbox, Dialog, DialogButtons, ErrorMessage, Form, Loaded, Row, Stack, toast } from "@/ui";
import { useApprove, useOpenMarks } from "./queries";
import type { StepProps } from "./Signing";
import { text } from "./strings";

/** Below this many, each point is ticked by itself. */
const MANY_MARKS = 10;

export default function Approval({ run, onClose }: StepProps) {
  const t = useStrings(text);
  return (
    <Dialog title={t.approve} description={t.approving} onClose={onClose}>
      <Loaded query={useOpenMarks(run)}>
        {(state) => <Acknowledgements run={run} state={state} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}

function Acknowledgements({ run, state, onClose }: StepProps & { state: Schemas["ApprovalState"] }) {
  const t = useStrings(text);
  const { verdict, status } = useVerdictWording();
  const approve = useApprove(run.id);
  const [ticked, setTicked] = useState<string[]>([]);
  const { digest, open_marks: marks } = state;
  // The approval shows above the text, which may be far from here.
  const onSuccess = () => {
    toast(t.recorded);
    onClose();
  };
  return (
    <Form onSubmit={() => approve.mutate({ digest, acknowledged: ticked }, { onSuccess })}>
      <Stack gap={3}>
        <p>{marks.length > 0 ? t.open(marks.length) : t.nothingOpen}</p>
        {marks.map((mark) => (
          <Checkbox
            key={mark.id}
            label={mark.text || t.whole}
            hint={labelOf({ ...verdict, ...status }, mark.status)}
            checked={ticked.includes(mark.id)}
            onChange={(on) => setTicked(on ? [...ticked, mark.id] : ticked.filter((id) => id !== mark.id))}
          />
        ))}
        {marks.length >= MANY_MARKS && (
          <Row>
            <Button size="small" onClick={() => setTicked(marks.map(({ id }) => id))}>
              {t.all}
            </Button>
          </Row>
        )}
        <ErrorMessage error={approve.error} />
        <DialogButtons
          submitLabel={t.approve}
          busy={approve.isPending}
          disabled={ticked.length < marks.length}
          onCancel={onClose}
        />
      </Stack>
    </Form>
  );
}
