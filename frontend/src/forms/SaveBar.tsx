import { useEffect, useRef } from "react";
import { common, strings, useStrings } from "@/i18n";
import { Button, Muted } from "@/ui";
import styles from "./forms.module.css";

const text = strings({
  en: { unsaved: "Unsaved changes", discard: "Discard" },
  fr: { unsaved: "Modifications non enregistrées", discard: "Abandonner" },
});

interface SaveBarProps {
  edits: { dirty: boolean; discard: () => void };
  saving: { isPending: boolean; error: Error | null; reset: () => void };
  label?: string;
}

/** The foot of a `Form`. It stays in view for as long as something is unsaved, and shows a refusal. */
export function SaveBar({ edits, saving, label }: SaveBarProps) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (saving.error)
      bar.current?.closest("form")?.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
  }, [saving.error]);
  const discard = () => {
    edits.discard();
    saving.reset();
  };
  return (
    <div ref={bar} className={styles.bar} data-dirty={edits.dirty || undefined}>
      <Muted small role="status">
        {edits.dirty && t.unsaved}
      </Muted>
      {edits.dirty && (
        <Button variant="ghost" onClick={discard}>
          {t.discard}
        </Button>
      )}
      <Button type="submit" variant={edits.dirty ? "primary" : "secondary"} busy={saving.isPending}>
        {label ?? t.save}
      </Button>
    </div>
  );
}
