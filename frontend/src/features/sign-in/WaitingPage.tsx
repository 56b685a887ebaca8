import { BookOpen } from "lucide-react";
import { useEffect } from "react";
import { Navigate } from "react-router";
import { refreshAccount, useAccountQuery } from "@/app";
import { strings, useStrings } from "@/i18n";
import { Callout, CenteredPage, Failed, LinkButton, Reconnecting, Row } from "@/ui";
import { SignOutButton } from "./SignOut";

const POLL_MS = 3000;

const text = strings({
  en: {
    pending: {
      title: "Your request is in",
      lead: (email: string) => `An administrator now has to approve ${email}.`,
      advice:
        "This page opens Conclave as soon as that is done. No e-mail is sent, so you may want to let them know.",
    },
    suspended: {
      title: "This account is suspended",
      lead: (email: string) => `An administrator has closed access for ${email}.`,
      advice: "Your conversations and documents are kept. Ask an administrator to restore the account.",
    },
    guide: "Read the guide",
  },
  fr: {
    pending: {
      title: "Votre demande est enregistrée",
      lead: (email) => `Il reste à un administrateur à approuver ${email}.`,
      advice:
        "Cette page ouvrira Conclave dès que ce sera fait. Aucun e-mail ne part : pensez à le prévenir.",
    },
    suspended: {
      title: "Ce compte est suspendu",
      lead: (email) => `Un administrateur a fermé l’accès de ${email}.`,
      advice:
        "Vos conversations et vos documents sont conservés. Demandez à un administrateur de rétablir le compte.",
    },
    guide: "Lire le guide",
  },
});

export default function WaitingPage() {
  const t = useStrings(text);
  const { data: account, error, refetch } = useAccountQuery();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refreshAccount(), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  if (account === undefined) return error && <Failed error={error} onRetry={refetch} />;
  if (account === null || account.status === "approved") return <Navigate replace to="/" />;
  const { title, lead, advice } = t[account.status];
  return (
    <CenteredPage title={title} description={lead(account.email)}>
      <Callout tone={account.status === "pending" ? "accent" : "warning"}>{advice}</Callout>
      {error && <Reconnecting />}
      <Row justify="space-between">
        <LinkButton to="/guide" icon={BookOpen}>
          {t.guide}
        </LinkButton>
        <SignOutButton />
      </Row>
    </CenteredPage>
  );
}
