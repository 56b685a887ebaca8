import { useStrings } from "@/i18n";
import { Loaded, Muted, optionsOf, Section } from "@/ui";
import { type Role, useRoles } from "./queries";
import { RoleList } from "./RoleList";
import { text } from "./strings";

const GROUP_OF: Record<Role, keyof typeof text.en.groups> = {
  builder: "answer",
  reviewer: "answer",
  revision: "answer",
  checker: "answer",
  repair: "answer",
  router: "preparation",
  scout: "preparation",
  analyst: "preparation",
  summariser: "preparation",
  debater: "debate",
  critic: "debate",
  arbiter: "debate",
  framer: "council",
  adviser: "council",
  council_reviewer: "council",
  chair: "council",
  annotator: "annotation",
  supervisor: "annotation",
};

export function Roles() {
  const t = useStrings(text);
  return (
    <Loaded query={useRoles()}>
      {(roles) => (
        <>
          <Muted>{t.lead}</Muted>
          {optionsOf(t.groups).map(({ value, label }) => (
            <Section key={value} title={label}>
              <RoleList roles={roles.filter(({ role }) => GROUP_OF[role] === value)} />
            </Section>
          ))}
        </>
      )}
    </Loaded>
  );
}
