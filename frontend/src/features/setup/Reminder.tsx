import { useAccount } from "@/app";
import { strings, useStrings } from "@/i18n";
import { Callout, LinkButton } from "@/ui";
import { useStarter } from "./queries";

const text = strings({
  en: {
    title: "No model is active yet",
    lead: "Conclave needs at least one to answer.",
    open: "Finish the set-up",
  },
  fr: {
    title: "Aucun modèle n’est encore actif",
    lead: "Il en faut au moins un pour répondre.",
    open: "Terminer la mise en route",
  },
});

/** Sends an administrator to the set-up for as long as no question can be answered. */
export default function Reminder() {
  const t = useStrings(text);
  const { data, error } = useStarter(useAccount()?.is_admin === true);
  const unreadable = error !== null && "code" in error && error.code === "sync_failed";
  if (!data?.needed && !unreadable) return null;
  const open = (
    <LinkButton to="/setup" variant="primary" size="small">
      {t.open}
    </LinkButton>
  );
  return (
    <Callout tone="warning" title={t.title} action={open}>
      {t.lead}
    </Callout>
  );
}
