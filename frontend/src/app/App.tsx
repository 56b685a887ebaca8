import { CSPProvider } from "@base-ui/react/csp-provider";
import { QueryClientProvider } from "@tanstack/react-query";
import { Compass, Lock, type LucideIcon } from "lucide-react";
import { Suspense } from "react";
import { BrowserRouter, Navigate, Route, Routes, useLocation } from "react-router";
import { useStrings } from "@/i18n";
import { useDocumentTitle } from "@/lib/hooks";
import { Empty, Failed, LinkButton, Loading, Toaster } from "@/ui";
import { allows, useAccountQuery } from "./account";
import { Boundary } from "./Boundary";
import type { FeatureRoute } from "./feature";
import { MemberFrame, VisitorFrame } from "./Frames";
import { queryClient } from "./queries";
import { features, routes } from "./registry";
import { Features } from "./Slot";
import { text } from "./strings";

export function App() {
  return (
    <CSPProvider disableStyleElements>
      <QueryClientProvider client={queryClient}>
        <Features value={features}>
          <BrowserRouter>
            <Pages />
          </BrowserRouter>
        </Features>
        <Toaster />
      </QueryClientProvider>
    </CSPProvider>
  );
}

function Pages() {
  const t = useStrings(text);
  const { data: account = null, isFetched } = useAccountQuery();
  if (!isFetched) return <Loading />;
  const Frame = allows("member", account) ? MemberFrame : VisitorFrame;
  return (
    <Frame>
      <Routes>
        {routes.map((route) => (
          <Route key={route.path} path={route.path} element={<Guarded key={route.path} route={route} />} />
        ))}
        <Route path="*" element={<DeadEnd title={t.notFound} icon={Compass} />} />
      </Routes>
    </Frame>
  );
}

function Guarded({ route }: { route: FeatureRoute }) {
  const t = useStrings(text);
  const { data: account, error, refetch } = useAccountQuery();
  const { pathname, search } = useLocation();
  if (allows(route.access, account ?? null)) {
    return (
      <Boundary>
        <Suspense fallback={<Loading />}>
          <route.page />
        </Suspense>
      </Boundary>
    );
  }
  // An outage is not a signed-out visitor.
  if (account === undefined)
    return error ? <Failed title={t.unreachable} error={error} onRetry={refetch} /> : <Loading />;
  if (allows("member", account)) return <DeadEnd title={t.forbidden} icon={Lock} />;
  const next = pathname === "/" ? "" : `?next=${encodeURIComponent(pathname + search)}`;
  return <Navigate replace to={account ? "/waiting" : `/sign-in${next}`} />;
}

function DeadEnd({ title, icon }: { title: string; icon: LucideIcon }) {
  useDocumentTitle(title);
  return <Empty title={title} icon={icon} action={<LinkButton to="/">{useStrings(text).home}</LinkButton>} />;
}
