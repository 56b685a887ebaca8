import { ListChecks, Settings2 } from "lucide-react";
import { caution, useAccount } from "@/app";
import { useFormat, useStrings, vocabulary } from "@/i18n";
import { useRemembered } from "@/lib/remembered";
import {
  Badge,
  Button,
  Chip,
  Grid,
  ListField,
  Loaded,
  NumberField,
  optionsOf,
  Popover,
  Segmented,
  Select,
  Stack,
} from "@/ui";
import styles from "./Composer.module.css";
import { BLANK, type Draft, MAX_CRITERIA, MAX_CRITERION_CHARACTERS } from "./draft";
import { LaunchPreference } from "./LaunchPreference";
import { useOffers } from "./offered";
import { usePacks } from "./queries";
import { text } from "./strings";

interface Props {
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

export function OptionsPicker({ draft, onChange }: Props) {
  const t = useStrings(text);
  const trigger = (
    <Button variant="ghost" size="small" icon={Settings2}>
      <span className={styles.wideOnly}>{t.options}</span>
    </Button>
  );
  return (
    <Popover label={t.options} side="top" trigger={trigger}>
      <OptionFields draft={draft} onChange={onChange} />
    </Popover>
  );
}

function OptionFields({ draft, onChange }: Props) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const [cautious, setCautious] = useRemembered(caution);
  const defaultPack = useAccount()?.default_pack ?? "";
  const packs = usePacks();
  const offers = useOffers(draft);
  const dossier = draft.depth === "dossier";
  const method = (dossier && draft.method) || "none";
  return (
    <Stack gap={3}>
      {offers("plainness") && (
        <Segmented
          label={t.plainness}
          value={draft.plainness}
          options={optionsOf(t.plainnesses)}
          onChange={(plainness) => onChange({ plainness })}
        />
      )}
      {offers("depth") && (
        <Segmented
          label={t.depth}
          hint={t.dossierHint}
          value={draft.depth}
          options={optionsOf(t.depths)}
          onChange={(depth) => onChange({ depth })}
        />
      )}
      {offers("method") && (
        <Segmented
          label={t.method}
          hint={t.methodHints[method]}
          disabled={!dossier}
          value={method}
          options={optionsOf(t.methods)}
          onChange={(chosen) => onChange({ method: chosen === "none" ? null : chosen })}
        />
      )}
      {offers("rules") && (
        <Segmented
          label={t.rules}
          hint={t.rulesHint}
          value={draft.rules ?? "instance"}
          options={optionsOf(t.ruleSets)}
          onChange={(chosen) => onChange({ rules: chosen === "instance" ? null : chosen })}
        />
      )}
      {offers("caution") && (
        <Segmented label={t.caution} value={cautious} options={optionsOf(v.caution)} onChange={setCautious} />
      )}
      {draft.mode === "auto" && <LaunchPreference />}
      <Grid minRem={9} gap={3}>
        <Loaded query={packs}>
          {(all) => (
            <Select
              label={t.pack}
              value={draft.pack ?? defaultPack}
              options={all.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={(pack) => onChange({ pack: pack === defaultPack ? null : pack })}
            />
          )}
        </Loaded>
        <NumberField
          label={t.costLimit}
          placeholder={t.noLimit}
          min={0}
          step="any"
          value={draft.maxCostUsd}
          onChange={(maxCostUsd) => onChange({ maxCostUsd })}
        />
      </Grid>
    </Stack>
  );
}

/** Every option that is not at its default, in view and removable. */
export function OptionChips({ draft, onChange }: Props) {
  const t = useStrings(text);
  const format = useFormat();
  const packs = usePacks().data;
  const offers = useOffers(draft);
  const labels = {
    plainness: t.plainnesses[draft.plainness],
    depth: draft.method ? `${t.depths[draft.depth]} · ${t.methods[draft.method]}` : t.depths[draft.depth],
    grounding: `${t.grounding} · ${t.groundings[draft.grounding]}`,
    pack: packs?.find(({ id }) => id === draft.pack)?.name ?? draft.pack ?? "",
    rules: `${t.rules} · ${t.ruleSets[draft.rules ?? "instance"]}`,
    maxCostUsd: t.limited(format.money(draft.maxCostUsd)),
  };
  return optionsOf(labels)
    .filter(
      ({ value: name }) =>
        draft[name] !== BLANK[name] && offers(name === "maxCostUsd" ? "max_cost_usd" : name),
    )
    .map(({ value: name, label }) => (
      <Chip key={name} name={label} onRemove={() => onChange({ [name]: BLANK[name] })} />
    ));
}

export function CriteriaPicker({ draft: { criteria }, onChange }: Props) {
  const t = useStrings(text);
  const trigger = (
    <Button variant="ghost" size="small" icon={ListChecks}>
      <span className={styles.wideOnly}>{t.criteria}</span>
      {criteria.length > 0 && <Badge tone="accent">{criteria.length}</Badge>}
    </Button>
  );
  return (
    <Popover label={t.criteria} side="top" trigger={trigger}>
      <ListField
        label={t.criteriaLabel}
        hint={t.criteriaHint}
        placeholder={t.criteriaExample}
        max={MAX_CRITERIA}
        maxLength={MAX_CRITERION_CHARACTERS}
        values={criteria}
        onChange={(values) => onChange({ criteria: values })}
      />
    </Popover>
  );
}
