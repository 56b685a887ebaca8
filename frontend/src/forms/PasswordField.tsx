import { Eye, EyeOff } from "lucide-react";
import { useState } from "react";
import { strings, useStrings } from "@/i18n";
import { Button, TextField } from "@/ui";
import styles from "./forms.module.css";

const MIN_CHARACTERS = 12;
const MAX_CHARACTERS = 256;

const text = strings({
  en: {
    show: "Show what is typed",
    rule: `At least ${MIN_CHARACTERS} characters. A few unrelated words make a good one.`,
  },
  fr: {
    show: "Afficher la saisie",
    rule: `Au moins ${MIN_CHARACTERS} caractères. Quelques mots sans rapport font très bien l’affaire.`,
  },
});

interface PasswordFieldProps {
  label: string;
  /** A password being chosen, as opposed to one being recalled. */
  fresh?: boolean;
  value: string;
  error?: string;
  onChange: (value: string) => void;
}

export function PasswordField({ fresh, ...field }: PasswordFieldProps) {
  const t = useStrings(text);
  const [shown, setShown] = useState(false);
  return (
    <div className={styles.password}>
      <TextField
        {...field}
        required
        type={shown ? "text" : "password"}
        autoComplete={fresh ? "new-password" : "current-password"}
        autoCapitalize="none"
        spellCheck={false}
        minLength={fresh ? MIN_CHARACTERS : undefined}
        maxLength={MAX_CHARACTERS}
        hint={fresh ? t.rule : undefined}
      />
      <Button
        variant="ghost"
        size="small"
        icon={shown ? EyeOff : Eye}
        aria-label={t.show}
        aria-pressed={shown}
        className={styles.reveal}
        onClick={() => setShown(!shown)}
      />
    </div>
  );
}
