import { Navigate, Route, Routes } from "react-router";
import { useAccount } from "@/app";
import { strings, useStrings } from "@/i18n";
import { NavTabs, Page } from "@/ui";
import { ApiKeys } from "./ApiKeys";
import { Erasure } from "./Erasure";
import { Preferences } from "./Preferences";
import { Security } from "./Security";
import { Usage } from "./Usage";

const text = strings({
  en: {
    title: "My account",
    preferences: "Preferences",
    security: "Security",
    keys: "API keys",
    data: "My data",
  },
  fr: {
    title: "Mon compte",
    preferences: "Préférences",
    security: "Sécurité",
    keys: "Clés d’API",
    data: "Mes données",
  },
});

export default function AccountPage() {
  const t = useStrings(text);
  const account = useAccount();
  if (!account) return null;
  const links = [
    { to: "/account", label: t.preferences },
    { to: "/account/security", label: t.security },
    { to: "/account/keys", label: t.keys },
    { to: "/account/data", label: t.data },
  ];
  return (
    <Page narrow title={t.title} description={account.email}>
      <NavTabs label={t.title} links={links} />
      <Routes>
        <Route index element={<Preferences account={account} />} />
        <Route path="security" element={<Security email={account.email} />} />
        <Route path="keys" element={<ApiKeys />} />
        <Route
          path="data"
          element={
            <>
              <Usage />
              <Erasure account={account} />
            </>
          }
        />
        <Route path="*" element={<Navigate replace to="/account" />} />
      </Routes>
    </Page>
  );
}
