import type { ReactNode } from "react";
import { safeHref } from "./links";

/** A link to an address that came from outside. An unsafe address leaves only the words. */
export function ExternalLink({ href, children }: { href: string; children: ReactNode }) {
  const safe = safeHref(href);
  if (!safe) return children;
  return (
    <a href={safe} title={safe} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}
