import { Languages, Menu as MenuIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "react-router";
import { useStrings } from "@/i18n";
import { useIsPhone } from "@/lib/hooks";
import { Button, LinkButton, Logo, Menu, Sheet } from "@/ui";
import { useAccount } from "./account";
import { PreferenceChoices } from "./AccountMenu";
import styles from "./Frames.module.css";
import { DockedSidebar, SidebarContent } from "./Sidebar";
import { text } from "./strings";

export function MemberFrame({ children }: { children: ReactNode }) {
  const phone = useIsPhone();
  return (
    <div className={styles.frame} data-stacked={phone || undefined}>
      <a href="#content" className={styles.skip}>
        {useStrings(text).skip}
      </a>
      {phone ? <PhoneBar /> : <DockedSidebar />}
      <main id="content" tabIndex={-1} className={styles.main}>
        {children}
      </main>
    </div>
  );
}

function PhoneBar() {
  const t = useStrings(text);
  const location = useLocation();
  // Open only where it was opened, so that following any link closes it.
  const [openedAt, setOpenedAt] = useState<unknown>(null);
  return (
    <header className={styles.bar}>
      <Button
        variant="ghost"
        icon={MenuIcon}
        aria-label={t.openMenu}
        className={styles.opener}
        onClick={() => setOpenedAt(location)}
      />
      <Brand />
      {openedAt === location && (
        <Sheet label={t.sidebar} side="left" onClose={() => setOpenedAt(null)}>
          <SidebarContent folded={false} onToggle={() => setOpenedAt(null)} />
        </Sheet>
      )}
    </header>
  );
}

/** For visitors and for accounts that await approval. */
export function VisitorFrame({ children }: { children: ReactNode }) {
  const t = useStrings(text);
  const account = useAccount();
  const inGuide = useLocation().pathname === "/guide";
  return (
    <div className={styles.frame} data-stacked>
      <header className={styles.bar}>
        <Brand />
        <Menu align="end" trigger={<Button variant="ghost" icon={Languages} aria-label={t.preferences} />}>
          <PreferenceChoices />
        </Menu>
        {inGuide && !account ? (
          <LinkButton to="/sign-in" variant="primary">
            {t.signIn}
          </LinkButton>
        ) : (
          <LinkButton to="/guide" variant="ghost">
            {t.guide}
          </LinkButton>
        )}
      </header>
      <main className={styles.main}>{children}</main>
    </div>
  );
}

function Brand() {
  return (
    <Link to="/" className={styles.brand}>
      <Logo />
      Conclave
    </Link>
  );
}
