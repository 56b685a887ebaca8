import { Tabs as BaseTabs } from "@base-ui/react/tabs";
import type { ReactNode } from "react";
import { NavLink } from "react-router";
import styles from "./Tabs.module.css";

interface TabsProps<T> {
  label: string;
  tabs: readonly { value: T; label: ReactNode; content: ReactNode }[];
  /** Leave both out, and the tabs keep their own state. */
  value?: T;
  onChange?: (value: T) => void;
}

export function Tabs<T extends string>({ label, tabs, value, onChange }: TabsProps<T>) {
  return (
    <BaseTabs.Root value={value} defaultValue={tabs[0]?.value} onValueChange={(chosen) => onChange?.(chosen)}>
      <BaseTabs.List aria-label={label} className={styles.list} activateOnFocus>
        {tabs.map((tab) => (
          <BaseTabs.Tab key={tab.value} value={tab.value} className={styles.tab}>
            {tab.label}
          </BaseTabs.Tab>
        ))}
      </BaseTabs.List>
      {tabs.map((tab) => (
        <BaseTabs.Panel key={tab.value} value={tab.value} className={styles.panel}>
          {tab.content}
        </BaseTabs.Panel>
      ))}
    </BaseTabs.Root>
  );
}

/** Links that look like tabs, between the pages of one feature. */
export function NavTabs({
  label,
  links,
}: {
  label: string;
  /** With `end: false`, a link stays current on the pages under it. */
  links: readonly { to: string; label: string; end?: boolean }[];
}) {
  return (
    <nav aria-label={label} className={styles.list}>
      {links.map((link) => (
        <NavLink key={link.to} to={link.to} end={link.end ?? true} className={styles.tab}>
          {link.label}
        </NavLink>
      ))}
    </nav>
  );
}
