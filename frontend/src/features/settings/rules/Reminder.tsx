import { useAccount } from "@/app";
import { useStrings } from "@/i18n";
import { Callout, LinkButton } from "@/ui";
import { useRuleSettings } from "./queries";
import { text } from "./strings";

/** Meets the administrators of an upgraded instance, until one of them has chosen its set of rules. */
export default function Reminder() {
  const t = useStrings(text);
  const { data } = useRuleSettings(useAccount()?.is_admin === true);
  if (!data || data.differences_seen) return null;
  const open = (
    <LinkButton to="/settings/rules" size="small">
      {t.compare}
    </LinkButton>
  );
  return (
    <Callout title={t.news} action={open}>
      {t.unchanged}
    </Callout>
  );
}
