/** Where `?next=` leads after signing in: a page of this app, or else its home. */
export function destination(next: string | null, origin: string): string {
  if (!next?.startsWith("/")) return "/";
  try {
    const { origin: reached, pathname, search } = new URL(next, origin);
    return reached === origin && !pathname.startsWith("//") ? pathname + search : "/";
  } catch {
    return "/";
  }
}
