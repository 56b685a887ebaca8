import { useState } from "react";
import type { Schemas } from "@/api";
import { faultAt, PasswordField, unplaced } from "@/forms";
import { strings, useFormat, useStrings } from "@/i18n";
import {
  Badge,
  Button,
  type Column,
  ErrorMessage,
  Form,
  Loaded,
  Row,
  Section,
  Table,
  toast,
  toastError,
} from "@/ui";
import { deviceName } from "./device";
import { LinkedProviders } from "./LinkedProviders";
import { useChangePassword, useRevokeSignIn, useSecurity } from "./queries";

const text = strings({
  en: {
    password: "Password",
    changeLead: "Changing it signs you out of every other browser. Your API keys keep working.",
    setLead: "This account has no password yet. Add one to sign in with your address as well.",
    current: "Current password",
    fresh: "New password",
    save: "Save the password",
    saved: "Password saved",
    signIns: "Signed-in browsers",
    device: "Browser",
    unknown: "Unknown browser",
    since: "Since",
    here: "This one",
    revoke: "Sign out",
    revoked: "That browser is signed out",
  },
  fr: {
    password: "Mot de passe",
    changeLead: "Le changer vous déconnecte de tout autre navigateur. Vos clés d’API restent valables.",
    setLead:
      "Ce compte n’a pas encore de mot de passe. Ajoutez-en un pour vous connecter aussi avec votre adresse.",
    current: "Mot de passe actuel",
    fresh: "Nouveau mot de passe",
    save: "Enregistrer le mot de passe",
    saved: "Mot de passe enregistré",
    signIns: "Navigateurs connectés",
    device: "Navigateur",
    unknown: "Navigateur inconnu",
    since: "Depuis le",
    here: "Celui-ci",
    revoke: "Déconnecter",
    revoked: "Ce navigateur est déconnecté",
  },
});

export function Security({ email }: { email: string }) {
  return (
    <Loaded query={useSecurity()}>
      {({ has_password, sign_ins }) => (
        <>
          <Password email={email} exists={has_password} />
          <LinkedProviders />
          {sign_ins.length > 0 && <SignIns signIns={sign_ins} />}
        </>
      )}
    </Loaded>
  );
}

function Password({ email, exists }: { email: string; exists: boolean }) {
  const t = useStrings(text);
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const { mutate, error, isPending } = useChangePassword();
  const onSuccess = () => {
    setCurrent("");
    setPassword("");
    toast(t.saved);
  };
  return (
    <Section card title={t.password} description={exists ? t.changeLead : t.setLead}>
      <Form onSubmit={() => mutate({ current_password: current, password }, { onSuccess })}>
        <input hidden readOnly autoComplete="username" value={email} />
        {exists && (
          <PasswordField
            label={t.current}
            value={current}
            error={faultAt(error, "current_password")}
            onChange={setCurrent}
          />
        )}
        <PasswordField fresh label={t.fresh} value={password} onChange={setPassword} />
        <ErrorMessage error={unplaced(error, "current_password")} />
        <Row justify="end">
          <Button type="submit" variant="primary" busy={isPending}>
            {t.save}
          </Button>
        </Row>
      </Form>
    </Section>
  );
}

function SignIns({ signIns }: { signIns: Schemas["SignIn"][] }) {
  const t = useStrings(text);
  const format = useFormat();
  const revoke = useRevokeSignIn();
  const action = ({ id, current }: Schemas["SignIn"]) =>
    current ? (
      <Badge tone="success">{t.here}</Badge>
    ) : (
      <Button
        size="small"
        busy={revoke.isPending && revoke.variables === id}
        onClick={() => revoke.mutate(id, { onSuccess: () => toast(t.revoked), onError: toastError })}
      >
        {t.revoke}
      </Button>
    );
  const columns: Column<Schemas["SignIn"]>[] = [
    { key: "device", header: t.device, cell: (row) => deviceName(row.user_agent) || t.unknown },
    { key: "since", header: t.since, cell: (row) => format.dateTime(row.created_at) },
    { key: "action", header: t.revoke, hideHeader: true, numeric: true, cell: action },
  ];
  return (
    <Section title={t.signIns}>
      <Table label={t.signIns} columns={columns} rows={signIns} rowKey={(row) => row.id} />
    </Section>
  );
}
