import { Navigate, Route, Routes } from "react-router";
import { useStrings } from "@/i18n";
import { NavTabs, Page } from "@/ui";
import { Accounts } from "./Accounts";
import { Limits } from "./limits/Limits";
import { Log } from "./log/Log";
import { Requests } from "./Requests";
import { text } from "./strings";

export default function AdministrationPage() {
  const t = useStrings(text);
  const links = [
    { to: "/administration", label: t.accounts },
    { to: "/administration/limits", label: t.limits },
    { to: "/administration/log", label: t.log },
  ];
  const people = (
    <>
      <Requests />
      <Accounts />
    </>
  );
  return (
    <Page title={t.title} description={t.lead}>
      <NavTabs label={t.title} links={links} />
      <Routes>
        <Route index element={people} />
        <Route path="limits" element={<Limits />} />
        <Route path="log" element={<Log />} />
        <Route path="*" element={<Navigate replace to="/administration" />} />
      </Routes>
    </Page>
  );
}
