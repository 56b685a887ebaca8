import { useSearchParams } from "react-router";
import type { Schemas } from "@/api";
import { strings, useStrings } from "@/i18n";
import { Badge, Button, Callout, type Column, Loaded, Section, Table, toast, toastError } from "@/ui";
import { useLinkedProviders, useLinkProvider, useUnlinkProvider } from "./queries";

const text = strings({
  en: {
    title: "Other ways to sign in",
    lead: "Link a provider, and whoever signs in there as you can open this account.",
    provider: "Provider",
    state: "State",
    linked: "Linked",
    notLinked: "Not linked",
    link: "Link",
    unlink: "Unlink",
    unlinked: (name: string) => `${name} is no longer linked`,
    failure: {
      identity_taken: "Nothing was linked: that identity already opens another account.",
      attempt_expired: "Nothing was linked: it took too long. Start again.",
      provider_refused: "Nothing was linked: the sign-in was cancelled or refused at the provider.",
    },
    otherFailure: "Nothing was linked: the provider gave no answer that could be verified.",
  },
  fr: {
    title: "Autres moyens de connexion",
    lead: "Associez un fournisseur : votre identité chez lui ouvrira ce compte.",
    provider: "Fournisseur",
    state: "État",
    linked: "Associé",
    notLinked: "Non associé",
    link: "Associer",
    unlink: "Dissocier",
    unlinked: (name) => `${name} n’est plus associé`,
    failure: {
      identity_taken: "Rien n’a été associé : cette identité ouvre déjà un autre compte.",
      attempt_expired: "Rien n’a été associé : le délai est dépassé. Recommencez.",
      provider_refused: "Rien n’a été associé : la connexion a été annulée ou refusée chez le fournisseur.",
    },
    otherFailure: "Rien n’a été associé : le fournisseur n’a pas donné de réponse vérifiable.",
  },
});

type Provider = Schemas["LinkableProvider"];

export function LinkedProviders() {
  const t = useStrings(text);
  const reason = useSearchParams()[0].get("error");
  const columns: Column<Provider>[] = [
    { key: "name", header: t.provider, cell: (row) => row.name },
    {
      key: "state",
      header: t.state,
      cell: (row) => (row.linked ? <Badge tone="success">{t.linked}</Badge> : t.notLinked),
    },
    { key: "action", header: t.link, hideHeader: true, numeric: true, cell: (row) => <Switch {...row} /> },
  ];
  return (
    <Loaded query={useLinkedProviders()}>
      {(providers) =>
        providers.length > 0 && (
          <Section title={t.title} description={t.lead}>
            {reason && (
              <Callout tone="danger" role="alert">
                {new Map(Object.entries(t.failure)).get(reason) ?? t.otherFailure}
              </Callout>
            )}
            <Table label={t.title} columns={columns} rows={providers} rowKey={(row) => row.id} />
          </Section>
        )
      }
    </Loaded>
  );
}

function Switch({ id, name, linked }: Provider) {
  const t = useStrings(text);
  const link = useLinkProvider();
  const unlink = useUnlinkProvider();
  const change = () =>
    linked
      ? unlink.mutate(id, { onSuccess: () => toast(t.unlinked(name)), onError: toastError })
      : link.mutate(id, { onSuccess: ({ url }) => location.assign(url), onError: toastError });
  return (
    <Button size="small" busy={link.isPending || unlink.isPending} onClick={change}>
      {linked ? t.unlink : t.link}
    </Button>
  );
}
