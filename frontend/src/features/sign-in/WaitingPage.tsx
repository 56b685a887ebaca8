import { BookOpen } from "lucide-react";
import { useEffect } from "react";
import { Navigate } from "react-router";
import { refreshAccount, useAccountQuery } from "@/app";
import { strings, useStrings } from "@/i18n";
import { Callout, CenteredPage, Failed, LinkButton, Reconnecting, Row } from "@/ui";
import { requested } from "./request";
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
    thenSignIn:
      "Sign in once that is done. No e-mail is sent, so you may want to let them know. If this address was approved already and its password does not open it, ask them for a reset link.",
    signIn: "Sign in",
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
    thenSignIn:
      "Connectez-vous une fois que ce sera fait. Aucun e-mail ne part : pensez à le prévenir. Si cette adresse est déjà approuvée et que le mot de passe ne l’ouvre pas, demandez-lui un lien de réinitialisation.",
    signIn: "Se connecter",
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
  const { status, email } = account ?? { status: "pending" as const, email: requested.get() };
  if (!email || status === "approved") return <Navigate replace to="/" />;
  const { title, lead, advice } = t[status];
  return (
    <CenteredPage title={title} description={lead(email)}>
      <Callout tone={status === "pending" ? "accent" : "warning"}>{account ? advice : t.thenSignIn}</Callout>
      {error && <Reconnecting />}
      <Row justify="space-between">
        <LinkButton to="/guide" icon={BookOpen}>
          {t.guide}
        </LinkButton>
        {account ? <SignOutButton /> : <LinkButton to="/sign-in">{t.signIn}</LinkButton>}
      </Row>
    </CenteredPage>
  );
}
