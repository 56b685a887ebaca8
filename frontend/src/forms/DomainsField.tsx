import { strings, useStrings } from "@/i18n";
import { ListField } from "@/ui";
import { faultAt } from "./faults";

const text = strings({
  en: {
    notDomain: (typed: string) => `“${typed}” is not a domain name such as insee.fr.`,
    tooMany: (max: number) => `This list takes at most ${max} domains.`,
  },
  fr: {
    notDomain: (typed) => `« ${typed} » n’est pas un nom de domaine comme insee.fr.`,
    tooMany: (max) => `Cette liste accepte au plus ${max} domaines.`,
  },
});

interface DomainsFieldProps {
  label: string;
  hint: string;
  max: number;
  value: string[];
  onChange: (domains: string[]) => void;
  /** The list's name in the request, and that request's last attempt. */
  field: string;
  saving: { error: Error | null; reset: () => void };
}

/** A pasted list is split at commas, semicolons and spaces. */
export function DomainsField({ value, onChange, field, saving, ...rest }: DomainsFieldProps) {
  const t = useStrings(text);
  const refused = value.find((_, position) => faultAt(saving.error, `${field}.${position}`));
  const fault = refused ? t.notDomain(refused) : faultAt(saving.error, field);
  const change = (typed: string[]) => {
    // A fault names a position, which no longer holds once the list has changed.
    if (fault) saving.reset();
    onChange([...new Set(typed.flatMap((entry) => entry.split(/[\s,;]+/)).filter(Boolean))]);
  };
  const error = value.length > rest.max ? t.tooMany(rest.max) : fault;
  return <ListField {...rest} values={value} placeholder="example.org" error={error} onChange={change} />;
}
