import clsx from "clsx";
import { PanelLeft } from "lucide-react";
import { NavLink } from "react-router";
import { useLanguage, useStrings } from "@/i18n";
import { remembered, useRemembered } from "@/lib/remembered";
import { IconButton, Logo, ResizeHandle, Tooltip } from "@/ui";
import { allows, useAccount } from "./account";
import { AccountMenu } from "./AccountMenu";
import type { NavigationEntry } from "./feature";
import { navigation } from "./registry";
import styles from "./Sidebar.module.css";
import { Slot } from "./Slot";
import { text } from "./strings";

const sidebarWidth = remembered("sidebar.width", 264);
const sidebarFolded = remembered("sidebar.folded", false);

export function DockedSidebar() {
  const t = useStrings(text);
  const [width] = useRemembered(sidebarWidth);
  const [folded, setFolded] = useRemembered(sidebarFolded);
  return (
    <aside className={styles.docked} aria-label={t.sidebar} style={{ width: folded ? undefined : width }}>
      <SidebarContent folded={folded} onToggle={() => setFolded(!folded)} />
      {!folded && <ResizeHandle label={t.sidebar} edge="right" width={sidebarWidth} min={208} max={440} />}
    </aside>
  );
}

export function SidebarContent({ folded, onToggle }: { folded: boolean; onToggle: () => void }) {
  const t = useStrings(text);
  return (
    <div className={clsx(styles.content, folded && styles.folded)}>
      <div className={styles.top}>
        {!folded && (
          <span className={styles.brand}>
            <Logo />
            Conclave
          </span>
        )}
        <IconButton icon={PanelLeft} label={folded ? t.unfold : t.fold} onClick={onToggle} />
      </div>
      <Links label={t.navigation} place="sidebar" folded={folded} />
      <div className={styles.middle}>{!folded && <Slot name="sidebar" />}</div>
      <div className={styles.foot}>
        <Links label={t.management} place="admin" folded={folded} />
        <AccountMenu />
      </div>
    </div>
  );
}

function Links({
  label,
  place,
  folded,
}: {
  label: string;
  place: NavigationEntry["place"];
  folded: boolean;
}) {
  const account = useAccount();
  const language = useLanguage();
  const entries = navigation.filter((entry) => entry.place === place && allows(entry.access, account));
  if (entries.length === 0) return null;
  return (
    <nav aria-label={label} className={styles.links}>
      {entries.map((entry) => {
        const link = (
          <NavLink key={entry.to} to={entry.to} className={styles.link}>
            <entry.icon aria-hidden />
            <span className={clsx(folded && "visually-hidden")}>{entry.label[language]}</span>
          </NavLink>
        );
        return folded ? (
          <Tooltip key={entry.to} text={entry.label[language]}>
            {link}
          </Tooltip>
        ) : (
          link
        );
      })}
    </nav>
  );
}
