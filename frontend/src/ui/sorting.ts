export type SortValue = string | number | boolean | null | undefined;

export interface Sort {
  key: string;
  descending?: boolean;
}

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** Unknown values come last in both directions: an unknown cost is not the lowest. */
export function sorted<Row>(rows: readonly Row[], by: (row: Row) => SortValue, descending = false): Row[] {
  return rows.toSorted((first, second) => {
    const [a, b] = [by(first), by(second)];
    if (a == null || b == null) return Number(a == null) - Number(b == null);
    const order = typeof a === "string" ? collator.compare(a, String(b)) : Number(a) - Number(b);
    return descending ? -order : order;
  });
}
