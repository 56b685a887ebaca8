/** A logged value as text: an entry of a list is its fields in a row. */
function write(value: unknown): string {
  if (value == null) return "";
  if (Array.isArray(value)) return value.map(write).join(", ");
  return typeof value === "object"
    ? Object.values(value).map(write).filter(Boolean).join(" · ")
    : String(value);
}

/** What went and what came. Of two lists, only the entries that differ, unless their order is all that does. */
export function difference(before: unknown, after: unknown): { went: string; came: string } {
  if (Array.isArray(before) && Array.isArray(after)) {
    const [old, fresh] = [before.map(write), after.map(write)];
    const went = write(old.filter((entry) => !fresh.includes(entry)));
    const came = write(fresh.filter((entry) => !old.includes(entry)));
    if (went || came) return { went: went && `− ${went}`, came: came && `+ ${came}` };
  }
  return { went: write(before), came: write(after) };
}
