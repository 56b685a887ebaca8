import { Undo2 } from "lucide-react";
import { useRef, useState } from "react";
import { faultAt, SaveBar, unplaced, useEdits } from "@/forms";
import { useStrings } from "@/i18n";
import {
  Button,
  Callout,
  CodeBlock,
  ConfirmDialog,
  Disclosure,
  ErrorMessage,
  Form,
  Muted,
  NumberField,
  Section,
  Stack,
  TextArea,
  toast,
} from "@/ui";
import { usePromptName } from "./names";
import styles from "./Prompts.module.css";
import { type Prompt, useOverride, useRestore, type Version } from "./queries";
import { text } from "./strings";
import { Versions } from "./Versions";

const braced = (names: string[]) => names.map((name) => `{{${name}}}`).join(", ");
const activeOf = ({ versions }: Prompt) => versions.find((version) => version.active) as Version;

export function PromptEditor({ prompt }: { prompt: Prompt }) {
  const t = useStrings(text);
  const active = activeOf(prompt);
  const edits = useEdits(`prompt.${prompt.name}`, { body: active.body, temperature: active.temperature });
  const saving = useOverride(prompt.name);
  const editor = useRef<HTMLTextAreaElement>(null);
  const onSuccess = (saved: Prompt) => {
    edits.discard();
    toast(t.saved(activeOf(saved).version));
  };
  const reuse = ({ body, temperature }: Version) => {
    edits.set({ body, temperature });
    editor.current?.scrollIntoView({ block: "center" });
  };
  const overridden = active.origin === "override";
  return (
    <>
      <Section
        card
        title={usePromptName()(prompt.name)}
        description={`${t.version(active.version)} · ${t.origin[active.origin]}`}
        actions={overridden && <Restore name={prompt.name} onRestored={onSuccess} />}
      >
        {prompt.dropped_placeholders.length > 0 && (
          <Callout tone="warning">{t.dropped(braced(prompt.dropped_placeholders))}</Callout>
        )}
        {overridden && prompt.versions[0]?.origin === "reference" && <Callout>{t.newerReference}</Callout>}
        <Form onSubmit={() => saving.mutate(edits.value, { onSuccess })}>
          <TextArea
            ref={editor}
            mono
            required
            hideLabel
            rows={16}
            spellCheck={false}
            label={t.body}
            hint={
              <>
                {t.placeholders} <code>{braced(prompt.placeholders)}</code>
              </>
            }
            error={faultAt(saving.error, "body")}
            {...edits.bind("body")}
          />
          <NumberField
            className={styles.temperature}
            label={t.temperature}
            hint={t.temperatureHint}
            placeholder={t.unset}
            min={0}
            max={2}
            step="any"
            {...edits.bind("temperature")}
          />
          {prompt.output_schema && (
            <Disclosure summary={t.schema}>
              <Stack gap={2}>
                <Muted small>{t.schemaLead}</Muted>
                <CodeBlock label={t.schema}>{JSON.stringify(prompt.output_schema, null, 2)}</CodeBlock>
              </Stack>
            </Disclosure>
          )}
          <ErrorMessage error={unplaced(saving.error, "body")} />
          <SaveBar edits={edits} saving={saving} label={t.saveVersion} />
        </Form>
      </Section>
      <Versions versions={prompt.versions} active={active} onReuse={reuse} />
    </>
  );
}

function Restore({ name, onRestored }: { name: string; onRestored: (prompt: Prompt) => void }) {
  const t = useStrings(text);
  const [asking, setAsking] = useState(false);
  const { mutateAsync, error, isPending } = useRestore(name);
  return (
    <>
      <Button size="small" icon={Undo2} onClick={() => setAsking(true)}>
        {t.restore}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t.restoreTitle}
          confirmLabel={t.restore}
          busy={isPending}
          error={error}
          // This button is gone by the time it succeeds, and `mutate` would then call nobody back.
          onConfirm={() => mutateAsync().then(onRestored, () => undefined)}
          onClose={() => setAsking(false)}
        >
          <p>{t.restoreLead}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
