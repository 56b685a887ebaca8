import { Link, useSearchParams } from "react-router";
import type { Schemas } from "@/api";
import { useStrings } from "@/i18n";
import { Badge, Loaded, Muted, Select, Stack } from "@/ui";
import { isOfRole, usePromptName } from "./names";
import { PromptEditor } from "./PromptEditor";
import styles from "./Prompts.module.css";
import { usePrompt, usePrompts } from "./queries";
import { text } from "./strings";

export function Prompts() {
  const t = useStrings(text);
  const name = useSearchParams()[0].get("name") ?? "base";
  const prompt = usePrompt(name);
  return (
    <Loaded query={usePrompts()}>
      {(prompts) => (
        <>
          <Muted>{t.order}</Muted>
          <div className={styles.frame}>
            <div className={styles.panes}>
              <Picker prompts={prompts} chosen={name} />
              <Stack gap={5}>
                <Loaded query={prompt}>{(loaded) => <PromptEditor key={name} prompt={loaded} />}</Loaded>
              </Stack>
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

/** A list where there is room for one, and a select elsewhere. */
function Picker({ prompts, chosen }: { prompts: Schemas["PromptSummary"][]; chosen: string }) {
  const t = useStrings(text);
  const nameOf = usePromptName();
  const [, setParameters] = useSearchParams();
  const named = prompts
    .map(({ name, origin }) => ({ name, label: nameOf(name), overridden: origin === "override" }))
    .toSorted(
      (a, b) => Number(b.name === "base") - Number(a.name === "base") || a.label.localeCompare(b.label),
    );
  const groups = [
    { title: t.blocks, entries: named.filter(({ name }) => !isOfRole(name)) },
    { title: t.roles, entries: named.filter(({ name }) => isOfRole(name)) },
  ];
  const options = groups
    .flatMap(({ entries }) => entries)
    .map(({ name, label, overridden }) => ({
      value: name,
      label: overridden ? `${label} (${t.origin.override})` : label,
    }));
  return (
    <>
      <div className={styles.select}>
        <Select
          label={t.prompt}
          value={chosen}
          options={options}
          onChange={(name) => setParameters({ name })}
        />
      </div>
      <nav aria-label={t.prompts} className={styles.list}>
        {groups.map(({ title, entries }) => (
          <div key={title} role="group" aria-label={title}>
            <p aria-hidden>{title}</p>
            {entries.map(({ name, label, overridden }) => (
              <Link
                key={name}
                to={`?${new URLSearchParams({ name })}`}
                aria-current={name === chosen || undefined}
              >
                {label} {overridden && <Badge tone="accent">{t.origin.override}</Badge>}
              </Link>
            ))}
          </div>
        ))}
      </nav>
    </>
  );
}
