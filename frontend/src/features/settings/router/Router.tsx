import { caution } from "@/app";
import { useStrings, vocabulary } from "@/i18n";
import { useRemembered } from "@/lib/remembered";
import { Facts, LinkButton, Loaded, optionsOf, Section, Segmented } from "@/ui";
import { useRoles } from "../roles/queries";
import { RoleList } from "../roles/RoleList";
import { text } from "./strings";
import { Trial } from "./Trial";

export function Router() {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const [level, setLevel] = useRemembered(caution);
  const editPrompt = (
    <LinkButton size="small" to="/settings/prompts?name=router">
      {t.editPrompt}
    </LinkButton>
  );
  return (
    <>
      <Section card title={t.title} description={t.lead}>
        <Segmented
          label={t.caution}
          hint={t.cautionHint}
          value={level}
          options={optionsOf(v.caution)}
          onChange={setLevel}
        />
        <Facts
          rows={[
            [v.mode.analysis, t.analysis],
            [v.mode.debate, `${t.debate[level]} ${t.threeModels}`],
            [v.mode.quick, t.quick[level]],
            [v.mode.verified, t.verified],
          ]}
        />
      </Section>
      <Trial />
      <Section title={t.model} actions={editPrompt}>
        <Loaded query={useRoles()}>
          {(roles) => <RoleList roles={roles.filter(({ role }) => role === "router")} />}
        </Loaded>
      </Section>
    </>
  );
}
