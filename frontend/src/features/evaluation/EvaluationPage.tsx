import { Play } from "lucide-react";
import { useState } from "react";
import { Navigate, Route, Routes } from "react-router";
import { strings, useStrings } from "@/i18n";
import { Button, NavTabs, Page } from "@/ui";
import { CampaignList } from "./CampaignList";
import { CampaignView } from "./CampaignView";
import { CaseList } from "./CaseList";
import { LaunchDialog } from "./LaunchDialog";
import { Reviewers } from "./Reviewers";

const text = strings({
  en: {
    title: "Evaluation",
    description: "Puts the reviewer through answers whose defects are known, and counts what it finds.",
    launch: "New campaign",
    campaigns: "Campaigns",
    reviewers: "Reviewers",
    cases: "Cases",
  },
  fr: {
    title: "Évaluation",
    description: "Soumet au relecteur des réponses dont on connaît les défauts, et compte ce qu’il trouve.",
    launch: "Nouvelle campagne",
    campaigns: "Campagnes",
    reviewers: "Relecteurs",
    cases: "Cas",
  },
});

export default function EvaluationPage() {
  const t = useStrings(text);
  const [launching, setLaunching] = useState(false);
  const links = [
    { to: "/evaluation/campaigns", label: t.campaigns, end: false },
    { to: "/evaluation/reviewers", label: t.reviewers },
    { to: "/evaluation/cases", label: t.cases },
  ];
  const launch = (
    <Button variant="primary" icon={Play} onClick={() => setLaunching(true)}>
      {t.launch}
    </Button>
  );
  return (
    <Page title={t.title} description={t.description} actions={launch}>
      <NavTabs label={t.title} links={links} />
      <Routes>
        <Route path="campaigns" element={<CampaignList />} />
        <Route path="campaigns/:id" element={<CampaignView />} />
        <Route path="reviewers" element={<Reviewers />} />
        <Route path="cases" element={<CaseList />} />
        <Route path="*" element={<Navigate to="/evaluation/campaigns" replace />} />
      </Routes>
      {launching && <LaunchDialog onClose={() => setLaunching(false)} />}
    </Page>
  );
}
