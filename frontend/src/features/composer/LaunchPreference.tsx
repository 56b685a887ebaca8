import { launchesAtOnce } from "@/app";
import { useStrings } from "@/i18n";
import { useRemembered } from "@/lib/remembered";
import { Switch } from "@/ui";
import { text } from "./strings";

export function LaunchPreference() {
  const [atOnce, setAtOnce] = useRemembered(launchesAtOnce);
  return <Switch label={useStrings(text).atOnce} checked={atOnce} onChange={setAtOnce} />;
}
