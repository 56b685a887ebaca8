import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Navigate } from "react-router";
import { api, unwrap } from "@/api";
import { useAccount } from "@/app";
import { faultAt, PasswordField, unplaced } from "@/forms";
import { useStrings } from "@/i18n";
import { Button, CenteredPage, ErrorMessage, Form } from "@/ui";
import { EmailField, NameField } from "./Fields";
import { Providers } from "./Providers";
import { requested } from "./request";
import styles from "./SignIn.module.css";
import { text } from "./strings";

export default function SignUpPage() {
  const t = useStrings(text);
  const [name, setName] = useState("");
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/auth/sign-up", { body: { name, email, password } })),
    onSuccess: () => requested.set(email.trim()),
  });
  const account = useAccount();
  if (isSuccess) return <Navigate replace to="/waiting" />;
  if (account) return <Navigate replace to="/" />;
  return (
    <CenteredPage title={t.signUp} description={t.signUpLead}>
      <Form onSubmit={mutate}>
        <EmailField fresh autoFocus value={email} error={faultAt(error, "email")} onChange={setEmail} />
        <NameField value={name} onChange={setName} />
        <PasswordField fresh label={t.password} value={password} onChange={setPassword} />
        <ErrorMessage error={unplaced(error, "email")} />
        <Button type="submit" variant="primary" busy={isPending}>
          {t.signUp}
        </Button>
      </Form>
      <Providers next="/" />
      <p className={styles.foot}>
        {t.haveAccount} <Link to="/sign-in">{t.signIn}</Link>
      </p>
    </CenteredPage>
  );
}
