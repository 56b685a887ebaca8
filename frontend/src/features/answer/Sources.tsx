import { BadgeCheck } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "@/api";
import { DocumentViewer } from "@/features/documents/DocumentViewer";
import { strings, useFormat, useStrings } from "@/i18n";
import { ExternalLink } from "@/markdown";
import { Badge, Muted, Row } from "@/ui";
import styles from "./Sources.module.css";

const text = strings({
  en: {
    primary: "Primary",
    official: "Verified official text",
    stale: "Over 18 months old",
    undated: "Undated",
  },
  fr: {
    primary: "Primaire",
    official: "Texte officiel vérifié",
    stale: "Plus de 18 mois",
    undated: "Non datée",
  },
});

type Source = Pick<Schemas["KeptSource"], "title" | "url" | "publisher" | "published"> &
  Partial<Pick<Schemas["KeptSource"], "primary" | "official" | "stale" | "origin">>;

/** Browsers scroll to the words of a text fragment, and open the page as usual if they are not there. */
function addressOf(url: string, passage?: string): string {
  const opening = passage?.trim().split("\n")[0]?.split(/\s+/).slice(0, 8).join(" ");
  if (!opening || url.includes("#")) return url;
  return `${url}#:~:text=${encodeURIComponent(opening).replaceAll("-", "%2D")}`;
}

export function SourceHeading({ source, passage }: { source: Source; passage?: string }) {
  const t = useStrings(text);
  const format = useFormat();
  return (
    <div className={styles.heading}>
      <ExternalLink href={addressOf(source.url, passage)}>{source.title || source.url}</ExternalLink>
      <Row>
        <Muted small>
          {[source.publisher, source.published && format.date(source.published)].filter(Boolean).join(" · ")}
        </Muted>
        {source.official && (
          <Badge tone="success" icon={BadgeCheck}>
            {t.official}
          </Badge>
        )}
        {source.primary && !source.official && <Badge>{t.primary}</Badge>}
        {source.stale && <Badge tone="warning">{t.stale}</Badge>}
        {source.origin === "web" && !source.published && <Badge tone="warning">{t.undated}</Badge>}
      </Row>
    </div>
  );
}

/** The bibliography, from what was stored with the run. */
export function SourceList({ sources }: { sources: readonly Schemas["KeptSource"][] }) {
  return (
    <ol role="list" className={styles.list}>
      {sources.map((source) => (
        <li key={source.id}>
          <span className={styles.label}>{source.id}</span>
          <SourceHeading source={source} />
        </li>
      ))}
    </ol>
  );
}

export function DocumentList({ documents }: { documents: readonly Schemas["AttachedDocument"][] }) {
  const [opened, setOpened] = useState<Schemas["AttachedDocument"]>();
  return (
    <>
      <ol role="list" className={styles.list}>
        {documents.map((document) => (
          <li key={document.id}>
            <span className={styles.label}>{document.label}</span>
            <div className={styles.heading}>
              <button type="button" aria-haspopup="dialog" onClick={() => setOpened(document)}>
                {document.name}
              </button>
            </div>
          </li>
        ))}
      </ol>
      {opened && <DocumentViewer document={opened} page={1} onClose={() => setOpened(undefined)} />}
    </>
  );
}
