import { Library } from "lucide-react";
import { Link } from "react-router";
import { strings, useStrings } from "@/i18n";
import { Badge, Button, Checkbox, Chip, Loaded, Popover, Stack } from "@/ui";
import { useLibraries } from "./list";

const MAX_CHOSEN = 10;

const text = strings({
  en: { search: "Search in libraries", manage: "Manage libraries", unknown: "Unavailable library" },
  fr: {
    search: "Chercher dans des bibliothèques",
    manage: "Gérer les bibliothèques",
    unknown: "Bibliothèque indisponible",
  },
});

interface Props {
  value: readonly string[];
  onChange: (ids: string[]) => void;
}

/** One that is chosen and can no longer be read stays in the list, so that it can be unticked. */
export function LibraryChoice({ value, onChange }: Props) {
  const t = useStrings(text);
  return (
    <Stack gap={2}>
      <Loaded query={useLibraries()}>
        {(libraries) =>
          [...new Set([...libraries.map(({ id }) => id), ...value])].map((id) => {
            const library = libraries.find((each) => each.id === id);
            return (
              <Checkbox
                key={id}
                label={library?.name ?? t.unknown}
                hint={library?.role === "owner" ? undefined : library?.owner}
                checked={value.includes(id)}
                disabled={value.length >= MAX_CHOSEN && !value.includes(id)}
                onChange={(on) => onChange(on ? [...value, id] : value.filter((kept) => kept !== id))}
              />
            );
          })
        }
      </Loaded>
      <Link to="/libraries">{t.manage}</Link>
    </Stack>
  );
}

/** Without a `label`, the button is an icon alone. */
export function LibraryPicker({ label, ...props }: Props & { label?: string }) {
  const t = useStrings(text);
  const trigger = label ? (
    <Button size="small" icon={Library}>
      {label}
    </Button>
  ) : (
    <Button variant="ghost" size="small" icon={Library} aria-label={t.search} title={t.search} />
  );
  return (
    <Popover label={t.search} side="top" trigger={trigger}>
      <LibraryChoice {...props} />
    </Popover>
  );
}

export function LibraryChip({ id, onRemove }: { id: string; onRemove: () => void }) {
  return <Chip name={useName(id)} onRemove={onRemove} />;
}

export function LibraryBadge({ id }: { id: string }) {
  return <Badge icon={Library}>{useName(id)}</Badge>;
}

function useName(id: string): string {
  const t = useStrings(text);
  const libraries = useLibraries().data;
  return libraries ? (libraries.find((each) => each.id === id)?.name ?? t.unknown) : "…";
}
