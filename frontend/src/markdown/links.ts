/** The address if a reader may safely follow it: `javascript:`, `data:` and relative ones are refused. */
export function safeHref(address: string): string | undefined {
  try {
    const url = new URL(address);
    return ["http:", "https:", "mailto:"].includes(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}
