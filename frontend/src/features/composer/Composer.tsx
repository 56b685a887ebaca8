import clsx from "clsx";
import { ArrowUp, Paperclip, Plus, Square } from "lucide-react";
import { Slot, useAccount } from "@/app";
import { LibraryChip, LibraryPicker } from "@/features/libraries/Choice";
import { type Run, useRunAction } from "@/features/runs/queries";
import { useFormat, useStrings } from "@/i18n";
import { type Remembered, useRemembered } from "@/lib/remembered";
import { Button, Callout, Chip, ErrorMessage, FileButton, IconButton, Row } from "@/ui";
import { DocumentChip, UploadChip, useAttached } from "./Attachments";
import styles from "./Composer.module.css";
import {
  type Draft,
  effectiveMode,
  MAX_CRITERIA,
  MAX_QUESTION_CHARACTERS,
  obstacleTo,
  requestOf,
} from "./draft";
import { DropZone } from "./DropZone";
import { ModePicker } from "./ModePicker";
import { useOffers } from "./offered";
import { CriteriaPicker, OptionChips, OptionsPicker } from "./Options";
import { Clarification, Preflight, Proposal } from "./Preflight";
import { useEstimate, useModes, useSuggestedCriteria } from "./queries";
import { QuestionField } from "./QuestionField";
import { SearchPicker } from "./SearchPicker";
import { text } from "./strings";
import { useExistingPack } from "./useExistingPack";
import { type Launch, type Start, useLaunch } from "./useLaunch";
import { useUploads } from "./useUploads";

interface ComposerProps {
  draft: Remembered<Draft>;
  start: Start;
  /** The conversation's latest run, if it has begun. */
  latest?: Run;
}

export function Composer({ draft: stored, start, latest }: ComposerProps) {
  const t = useStrings(text);
  const format = useFormat();
  const [draft] = useRemembered(stored);
  const estimate = useEstimate(draft.rules);
  const change = (changes: Partial<Draft>) => stored.set({ ...stored.get(), ...changes });
  const { uploads, add, remove, accept } = useUploads(stored);
  const attached = useAttached(draft.documents);
  const launcher = useLaunch(stored, latest?.conversation_id, start);
  useExistingPack(stored, start.error ?? launcher.proposal?.error ?? launcher.framing?.error);

  const running = latest?.status === "running";
  const mode = effectiveMode(draft, useModes());
  const offers = useOffers(draft);
  const refused = [...attached, ...uploads].filter(({ refusal }) => refusal);
  const obstacle = obstacleTo(draft, { uploading: uploads.length, refused: refused.length });
  const ready = !obstacle && !running && requestOf(draft).question !== "";
  const switched =
    mode !== draft.mode &&
    mode !== latest?.mode &&
    (!latest || draft.question !== "") &&
    (mode === "analysis" ? t.forced : t.noDocument);
  const obstacles = {
    ...t.blocked,
    tooLong: t.tooLong(format.number(draft.question.length), format.number(MAX_QUESTION_CHARACTERS)),
  };
  const invitation =
    { council: t.decision, annotation: t.annotationBrief }[mode as string] ??
    (latest ? t.followUp : t.placeholder);
  return (
    <div className={styles.composer}>
      <ErrorMessage error={start.error} />
      {refused.map(({ name, refusal }, position) => (
        <Callout key={position} tone="danger" role="alert" title={name}>
          {refusal}
        </Callout>
      ))}
      {ready && <BeforeLaunch launcher={launcher} draft={draft} busy={start.isPending} onChange={change} />}
      <div className={styles.box}>
        {mode === "annotation" && (
          <div className={styles.pipeline}>
            <Slot
              name="pipelinePicker"
              value={draft.pipeline}
              onChange={(pipeline) => change({ pipeline })}
            />
          </div>
        )}
        <Row gap={1} className={styles.attached}>
          {draft.rerun_of && <Chip name={t.editing} onRemove={() => change({ rerun_of: undefined })} />}
          {attached.map((document) => (
            <DocumentChip
              key={document.id}
              document={document}
              onRemove={() => change({ documents: draft.documents.filter(({ id }) => id !== document.id) })}
            />
          ))}
          {uploads.map((upload, position) => (
            <UploadChip key={position} upload={upload} onRemove={() => remove(upload)} />
          ))}
          {draft.libraries.map((id) => (
            <LibraryChip
              key={id}
              id={id}
              onRemove={() => change({ libraries: draft.libraries.filter((kept) => kept !== id) })}
            />
          ))}
          <OptionChips draft={draft} onChange={change} />
        </Row>
        <QuestionField
          value={draft.question}
          placeholder={invitation}
          rows={latest ? 1 : 3}
          onChange={(question) => change({ question })}
          onSend={() => ready && launcher.send()}
          onFiles={add}
        />
        <div className={styles.toolbar}>
          <FileButton
            multiple
            variant="ghost"
            size="small"
            icon={Paperclip}
            className={styles.attach}
            aria-label={t.attach}
            title={t.formats}
            accept={accept}
            onFiles={add}
          />
          {mode !== "annotation" && (
            <LibraryPicker value={draft.libraries} onChange={(libraries) => change({ libraries })} />
          )}
          <ModePicker mode={draft.mode} rules={draft.rules} onChange={(chosen) => change({ mode: chosen })} />
          {offers("grounding") && (
            <SearchPicker value={draft.grounding} onChange={(grounding) => change({ grounding })} />
          )}
          <OptionsPicker draft={draft} onChange={change} />
          {offers("criteria") && <CriteriaPicker draft={draft} onChange={change} />}
          {running ? (
            <StopButton id={latest.id} />
          ) : (
            <IconButton
              variant="primary"
              icon={ArrowUp}
              label={t.send}
              className={styles.send}
              disabled={!ready}
              busy={start.isPending}
              onClick={launcher.send}
            />
          )}
        </div>
      </div>
      <div className={styles.foot}>
        <p className={styles.note} role="status">
          {obstacle ? obstacles[obstacle] : switched}
        </p>
        <p className={clsx(styles.note, styles.range)} title={t.estimate}>
          {estimate(mode)}
        </p>
      </div>
      {!obstacle && offers("criteria") && <Suggestions draft={draft} onChange={change} />}
      <DropZone onFiles={add} />
    </div>
  );
}

function StopButton({ id }: { id: string }) {
  const stop = useRunAction("stop");
  return (
    <IconButton
      variant="primary"
      icon={Square}
      label={useStrings(text).stop}
      className={clsx(styles.send, styles.stop)}
      busy={stop.isPending}
      // The second half of a double click on Send would land here.
      onClick={({ detail: clicks }) => clicks < 2 && stop.mutate(id)}
    />
  );
}

interface DraftProps {
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

function BeforeLaunch({ launcher, draft, busy, onChange }: DraftProps & { launcher: Launch; busy: boolean }) {
  const t = useStrings(text);
  const defaultPack = useAccount()?.default_pack;
  const { proposal, framing, launch } = launcher;
  if (framing) {
    return (
      <Preflight call={framing} waiting={t.framing} onLaunch={launch}>
        {({ clarifying_question: question }) =>
          question && <Clarification question={question} busy={busy} onLaunch={launch} />
        }
      </Preflight>
    );
  }
  return (
    proposal && (
      <Preflight call={proposal} waiting={t.sizing} onLaunch={launch}>
        {(proposed) => (
          <Proposal
            proposal={proposed}
            changed={launcher.changed}
            replacement={launcher.replacement}
            pack={draft.pack ?? defaultPack}
            rules={draft.rules}
            busy={busy}
            onReplace={launcher.replace}
            onPack={(pack) => onChange({ pack })}
            onLaunch={launcher.send}
          />
        )}
      </Preflight>
    )
  );
}

function Suggestions({ draft: { question, criteria }, onChange }: DraftProps) {
  const t = useStrings(text);
  const offered = useSuggestedCriteria(question).filter((criterion) => !criteria.includes(criterion));
  if (offered.length === 0 || criteria.length >= MAX_CRITERIA) return null;
  return (
    <Row gap={1} role="group" aria-label={t.suggested}>
      <span className={styles.note}>{t.suggested}</span>
      {offered.map((criterion) => (
        <Button
          key={criterion}
          size="small"
          icon={Plus}
          className={styles.suggestion}
          onClick={() => onChange({ criteria: [...criteria, criterion] })}
        >
          {criterion}
        </Button>
      ))}
    </Row>
  );
}
