import { useAccount } from "@/app";
import { count, strings, useStrings } from "@/i18n";
import { Callout, LinkButton } from "@/ui";
import { usePeople } from "./queries";

const text = strings({
  en: {
    waiting: (people: number) => `${count.en(people, "person is", "people are")} waiting for access.`,
    many: "Many people are waiting for access.",
    open: "See the requests",
  },
  fr: {
    waiting: (people) => `${count.fr(people, "personne attend", "personnes attendent")} un accès.`,
    many: "De nombreuses personnes attendent un accès.",
    open: "Voir les demandes",
  },
});

/** No e-mail announces a request, so administrators learn of it where they start. */
export default function Reminder() {
  const t = useStrings(text);
  const { data, hasNextPage } = usePeople({ status: "pending" }, useAccount()?.is_admin === true);
  if (!data?.length) return null;
  const open = (
    <LinkButton to="/administration" size="small">
      {t.open}
    </LinkButton>
  );
  return <Callout action={open}>{hasNextPage ? t.many : t.waiting(data.length)}</Callout>;
}
