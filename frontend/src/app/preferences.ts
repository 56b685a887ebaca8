import { language, strings } from "@/i18n";
import { oneOf, remembered } from "@/lib/remembered";

const THEMES = ["system", "light", "dark"] as const;
const CAUTIONS = ["thrifty", "balanced", "demanding"] as const;

export const theme = remembered<(typeof THEMES)[number]>("theme", "system", oneOf(THEMES));

/** The router's caution. It stays in this browser, and goes with each request. */
export const caution = remembered<(typeof CAUTIONS)[number]>("caution", "balanced", oneOf(CAUTIONS));

/** Whether a question in automatic mode starts at once, without the router's proposal being shown first. */
export const launchesAtOnce = remembered("launches-at-once", false);

export const LANGUAGE_NAMES = { fr: "Français", en: "English" };

export const preferenceText = strings({
  en: { language: "Language", theme: "Theme", themes: { system: "System", light: "Light", dark: "Dark" } },
  fr: { language: "Langue", theme: "Thème", themes: { system: "Système", light: "Clair", dark: "Sombre" } },
});

export function followPreferences(): void {
  const apply = () => {
    document.documentElement.dataset.theme = theme.get();
    document.documentElement.lang = language.get();
  };
  apply();
  theme.subscribe(apply);
  language.subscribe(apply);
}
