import { Play } from "lucide-react";
import { useState } from "react";
import { Navigate, Route, Routes, useMatch } from "react-router";
import { strings, useStrings } from "@/i18n";
import { Button, NavTabs, Page } from "@/ui";
import { CampaignList } from "./CampaignList";
import { CampaignView } from "./CampaignView";
import { CaseList } from "./CaseList";
import { CheckerCampaignView } from "./checkers/CheckerCampaignView";
import { Checkers } from "./checkers/Checkers";
import { LaunchDialog } from "./LaunchDialog";
import { Reviewers } from "./Reviewers";

const text = strings({
  en: {
    title: "Evaluation",
    description:
      "Gives the reviewer and the checker texts whose faults are known, and counts what they find.",
    launch: "New campaign",
    campaigns: "Campaigns",
    reviewers: "Reviewers",
    cases: "Cases",
    checkers: "Checkers",
  },
  fr: {
    title: "Évaluation",
    description:
      "Soumet au relecteur et au vérificateur des textes aux défauts connus, et compte ce qu’ils trouvent.",
    launch: "Nouvelle campagne",
    campaigns: "Campagnes",
    reviewers: "Relecteurs",
    cases: "Cas",
    checkers: "Vérificateurs",
  },
});

export default function EvaluationPage() {
  const t = useStrings(text);
  const [launching, setLaunching] = useState(false);
  const links = [
    { to: "/evaluation/campaigns", label: t.campaigns, end: false },
    { to: "/evaluation/reviewers", label: t.reviewers },
    { to: "/evaluation/cases", label: t.cases },
    { to: "/evaluation/checkers", label: t.checkers, end: false },
  ];
  const onCheckers = useMatch("/evaluation/checkers/*");
  const launch = !onCheckers && (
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
        <Route path="checkers" element={<Checkers />} />
        <Route path="checkers/:id" element={<CheckerCampaignView />} />
        <Route path="*" element={<Navigate to="/evaluation/campaigns" replace />} />
      </Routes>
      {launching && <LaunchDialog onClose={() => setLaunching(false)} />}
    </Page>
  );
}
