import { useStrings } from "@/i18n";
import { TextField } from "@/ui";
import { text } from "./strings";

const MAX_EMAIL_CHARACTERS = 254;
const MAX_NAME_CHARACTERS = 120;
const DOTTED_ADDRESS = String.raw`\s*[^@\s]+@[^@\s.]+(\.[^@\s.]+)+\s*`;

interface Controlled {
  value: string;
  error?: string;
  autoFocus?: boolean;
  autoComplete?: string;
  onChange: (value: string) => void;
}

/** Not `type="email"`, which refuses or rewrites accented addresses. `fresh` is for a new account. */
export function EmailField({ fresh, ...field }: Controlled & { fresh?: boolean }) {
  const t = useStrings(text);
  return (
    <TextField
      required
      label={t.email}
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      maxLength={MAX_EMAIL_CHARACTERS}
      {...(fresh && { pattern: DOTTED_ADDRESS, title: t.emailShape })}
      {...field}
    />
  );
}

export function NameField(field: Controlled) {
  const t = useStrings(text);
  return <TextField label={t.name} autoComplete="name" maxLength={MAX_NAME_CHARACTERS} {...field} />;
}
