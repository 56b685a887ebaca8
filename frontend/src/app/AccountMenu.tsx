import { ChevronsUpDown } from "lucide-react";
import { useNavigate } from "react-router";
import { language, useLanguage, useStrings } from "@/i18n";
import { useRemembered } from "@/lib/remembered";
import { Menu, MenuChoices, MenuItem, MenuSeparator, optionsOf } from "@/ui";
import { allows, useAccount } from "./account";
import { LANGUAGE_NAMES, preferenceText, theme } from "./preferences";
import { navigation } from "./registry";
import styles from "./Sidebar.module.css";
import { Slot } from "./Slot";
import { text } from "./strings";

export function AccountMenu() {
  const t = useStrings(text);
  const account = useAccount();
  const current = useLanguage();
  const navigate = useNavigate();
  const trigger = (
    <button type="button" className={styles.account}>
      <span className="visually-hidden">{t.account}, </span>
      <span className={styles.avatar} aria-hidden>
        {account?.email.charAt(0)}
      </span>
      <span className={styles.email}>{account?.email}</span>
      <ChevronsUpDown aria-hidden />
    </button>
  );
  return (
    <Menu side="top" trigger={trigger}>
      <PreferenceChoices />
      <MenuSeparator />
      {navigation
        .filter((entry) => entry.place === "account" && allows(entry.access, account))
        .map((entry) => (
          <MenuItem key={entry.to} icon={entry.icon} onClick={() => navigate(entry.to)}>
            {entry.label[current]}
          </MenuItem>
        ))}
      <Slot name="accountMenu" />
    </Menu>
  );
}

export function PreferenceChoices() {
  const t = useStrings(preferenceText);
  const [shade, setShade] = useRemembered(theme);
  return (
    <>
      <MenuChoices
        label={t.language}
        value={useLanguage()}
        options={optionsOf(LANGUAGE_NAMES)}
        onChange={language.set}
      />
      <MenuSeparator />
      <MenuChoices label={t.theme} value={shade} options={optionsOf(t.themes)} onChange={setShade} />
    </>
  );
}
