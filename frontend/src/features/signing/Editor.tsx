import { forThisVisit } from "@/app";
import { useFormat, useStrings } from "@/i18n";
import { useRemembered } from "@/lib/remembered";
import { Dialog, DialogButtons, ErrorMessage, Form, Stack, TextArea } from "@/ui";
import { MAX_TEXT_CHARACTERS, useNewVersion } from "./queries";
import type { StepProps } from "./Signing";
import { text } from "./strings";

/** What is typed outlives the dialog and a reload, until it is sent or cancelled. */
export default function Editor({ run, onClose }: StepProps) {
  const t = useStrings(text);
  const format = useFormat();
  const original = run.answer ?? "";
  const [edited, setEdited] = useRemembered(forThisVisit(`edit.${run.id}`, original));
  const end = () => {
    setEdited(original);
    onClose();
  };
  const version = useNewVersion(run, end);
  const tooLong = edited.length > MAX_TEXT_CHARACTERS;
  return (
    <Dialog size="large" title={t.edit} description={t.editing} onClose={onClose}>
      <Form onSubmit={() => version.mutate(edited)}>
        <Stack>
          <TextArea
            hideLabel
            label={t.text}
            rows={18}
            value={edited}
            error={tooLong ? t.tooLong(format.number(MAX_TEXT_CHARACTERS)) : undefined}
            onChange={setEdited}
          />
          <ErrorMessage error={version.error} />
          <DialogButtons
            submitLabel={t.recheck}
            busy={version.isPending}
            disabled={tooLong || edited === original}
            onCancel={end}
          />
        </Stack>
      </Form>
    </Dialog>
  );
}
