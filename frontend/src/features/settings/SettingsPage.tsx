import { Navigate, Route, Routes } from "react-router";
import { strings, useStrings } from "@/i18n";
import { NavTabs, optionsOf, Page } from "@/ui";
import { Models } from "./models/Models";
import { Packs } from "./packs/Packs";
import { Prompts } from "./prompts/Prompts";
import { Roles } from "./roles/Roles";
import { Router } from "./router/Router";
import { Rules } from "./rules/Rules";
import { Search } from "./search/Search";
import { Spend } from "./spend/Spend";
import { Template } from "./template/Template";

const PAGES = {
  models: Models,
  roles: Roles,
  rules: Rules,
  prompts: Prompts,
  packs: Packs,
  router: Router,
  search: Search,
  spend: Spend,
  template: Template,
};

const text = strings({
  en: {
    title: "Settings",
    lead: "They apply to every account from the next question on. A run under way keeps those it began with.",
    pages: {
      models: "Models",
      roles: "Roles",
      rules: "Rules",
      prompts: "Prompts",
      packs: "Domains",
      router: "Router",
      search: "Search",
      spend: "Spend",
      template: "Letterhead",
    },
  },
  fr: {
    title: "Réglages",
    lead: "Ils valent pour tous les comptes dès la prochaine question. Un run en cours garde ceux de son départ.",
    pages: {
      models: "Modèles",
      roles: "Rôles",
      rules: "Règles",
      prompts: "Prompts",
      packs: "Domaines",
      router: "Routeur",
      search: "Recherche",
      spend: "Dépense",
      template: "En-tête",
    },
  },
});

export default function SettingsPage() {
  const t = useStrings(text);
  const links = optionsOf(t.pages).map(({ value, label }) => ({ to: `/settings/${value}`, label }));
  return (
    <Page title={t.title} description={t.lead}>
      <NavTabs label={t.title} links={links} />
      <Routes>
        {Object.entries(PAGES).map(([path, Content]) => (
          <Route key={path} path={path} element={<Content />} />
        ))}
        <Route path="*" element={<Navigate replace to="/settings/models" />} />
      </Routes>
    </Page>
  );
}
