import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Navigate, useNavigate, useSearchParams } from "react-router";
import { api, ApiError, unwrap } from "@/api";
import { refreshAccount, useAccount } from "@/app";
import { PasswordField } from "@/forms";
import { useStrings } from "@/i18n";
import { Button, Callout, CenteredPage, Disclosure, ErrorMessage, Form, Muted } from "@/ui";
import { destination } from "./destination";
import { EmailField } from "./Fields";
import { Providers } from "./Providers";
import { requested } from "./request";
import styles from "./SignIn.module.css";
import { text } from "./strings";

export default function SignInPage() {
  const t = useStrings(text);
  const navigate = useNavigate();
  const [parameters] = useSearchParams();
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const signIn = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/auth/sign-in", { body: { email, password } })),
    onSuccess: () => {
      requested.set("");
      return refreshAccount();
    },
    onError: (error) => {
      if (!(error instanceof ApiError && error.code === "request_not_approved")) return;
      requested.set(email.trim());
      void navigate("/waiting");
    },
  });
  const next = destination(parameters.get("next"), location.origin);
  const reason = parameters.get("error");
  if (useAccount()) return <Navigate replace to={next} />;
  return (
    <CenteredPage title={t.signIn} description={t.promise}>
      {reason && signIn.isIdle && (
        <Callout tone="danger" role="alert">
          {new Map(Object.entries(t.failure)).get(reason) ?? t.unknownFailure}
        </Callout>
      )}
      <Form onSubmit={signIn.mutate}>
        <EmailField autoFocus value={email} onChange={setEmail} />
        <PasswordField label={t.password} value={password} onChange={setPassword} />
        <ErrorMessage error={signIn.error} />
        <Button type="submit" variant="primary" busy={signIn.isPending}>
          {t.signIn}
        </Button>
        <Disclosure summary={<Muted small>{t.forgotten}</Muted>}>
          <Muted small>{t.askForLink}</Muted>
        </Disclosure>
      </Form>
      <Providers next={next} />
      <p className={styles.foot}>
        {t.noAccount} <Link to="/sign-up">{t.signUp}</Link>
      </p>
    </CenteredPage>
  );
}
