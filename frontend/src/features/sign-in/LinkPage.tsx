import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "react-router";
import { api, ApiError, type Schemas, unwrap } from "@/api";
import { faultAt, PasswordField, unplaced } from "@/forms";
import { strings, useStrings } from "@/i18n";
import { Button, CenteredPage, ErrorMessage, Form, LinkButton, Loaded } from "@/ui";
import { EmailField, NameField } from "./Fields";
import { text as shared } from "./strings";

const MAX_TOKEN_CHARACTERS = 200;

const text = strings({
  en: {
    first_admin: {
      title: "Welcome to Conclave",
      lead: () => "Create the first administrator’s account. Choosing the models comes next.",
      action: "Create the account",
    },
    reset: {
      title: "Choose your password",
      lead: (email: string) => `It will open ${email}, and sign that account out of every other browser.`,
      action: "Save and sign in",
    },
    sign_in: {
      title: "Sign in with this link",
      lead: (email: string) => `It opens ${email}, and works once.`,
      action: "Sign in",
    },
    dead: "This link no longer works",
  },
  fr: {
    first_admin: {
      title: "Bienvenue dans Conclave",
      lead: () => "Créez le compte du premier administrateur. Le choix des modèles vient ensuite.",
      action: "Créer le compte",
    },
    reset: {
      title: "Choisissez votre mot de passe",
      lead: (email) => `Il ouvrira ${email}, et déconnectera ce compte de tout autre navigateur.`,
      action: "Enregistrer et se connecter",
    },
    sign_in: {
      title: "Se connecter avec ce lien",
      lead: (email) => `Il ouvre ${email}, et ne sert qu’une fois.`,
      action: "Se connecter",
    },
    dead: "Ce lien ne fonctionne plus",
  },
});

/** Opening the page uses nothing up, since mail scanners open links too. */
export default function LinkPage() {
  const t = { ...useStrings(shared), ...useStrings(text) };
  const token = useLocation().hash.slice(1, 1 + MAX_TOKEN_CHARACTERS);
  const preview = useQuery({
    queryKey: ["link", token],
    queryFn: () => unwrap(api.POST("/api/v1/auth/link/preview", { body: { token } })),
    staleTime: Infinity,
  });
  if (preview.error instanceof ApiError && preview.error.code === "link_invalid") {
    return (
      <CenteredPage title={t.dead} description={preview.error.message}>
        <LinkButton to="/sign-in">{t.signIn}</LinkButton>
      </CenteredPage>
    );
  }
  return <Loaded query={preview}>{(link) => <Redemption key={token} token={token} {...link} />}</Loaded>;
}

function Redemption({ token, purpose, email: owner }: Schemas["LinkPreview"] & { token: string }) {
  const t = useStrings(shared);
  const { title, lead, action } = useStrings(text)[purpose];
  const [name, setName] = useState("");
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const first = purpose === "first_admin";
  const body = { token, name, email: email || null, password: password || null };
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/auth/link", { body })),
    // A fresh load, since this tab may have been showing another account.
    onSuccess: () => location.replace(first ? "/setup" : "/"),
  });
  return (
    <CenteredPage title={title} description={lead(owner)}>
      <Form onSubmit={mutate}>
        {first ? (
          <>
            <EmailField fresh autoFocus value={email} error={faultAt(error, "email")} onChange={setEmail} />
            <NameField value={name} onChange={setName} />
          </>
        ) : (
          // Tells password managers whose password this is.
          <input hidden readOnly autoComplete="username" value={owner} />
        )}
        {purpose !== "sign_in" && (
          <PasswordField
            fresh
            label={first ? t.password : t.newPassword}
            value={password}
            onChange={setPassword}
          />
        )}
        <ErrorMessage error={unplaced(error, "email")} />
        <Button type="submit" variant="primary" busy={isPending || isSuccess}>
          {action}
        </Button>
      </Form>
    </CenteredPage>
  );
}
