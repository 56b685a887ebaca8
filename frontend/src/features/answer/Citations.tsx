import { FileText } from "lucide-react";
import { type ComponentProps, useState } from "react";
import type { Schemas } from "@/api";
import { DocumentViewer } from "@/features/documents/DocumentViewer";
import { useDrawAhead } from "@/features/documents/queries";
import { strings, useStrings } from "@/i18n";
import { Muted, Popover, Quote, Stack, Tooltip } from "@/ui";
import styles from "./Citations.module.css";
import { Finding } from "./proof/Finding";
import { needsALook, type Statement } from "./proof/statements";
import { SourceHeading } from "./Sources";

const text = strings({
  en: {
    citation: (reference: string) => `Citation ${reference}`,
    doubtful: "to be checked",
    noPassage: "No passage of this source was found to back the sentence.",
  },
  fr: {
    citation: (reference) => `Citation ${reference}`,
    doubtful: "à vérifier",
    noPassage: "Aucun passage de cette source n’a été trouvé à l’appui de la phrase.",
  },
});

type MarkProps = ComponentProps<"button"> & { reference: string; statement?: Statement };

function Mark({ reference, statement, children, ...button }: MarkProps) {
  const t = useStrings(text);
  const doubtful = statement && needsALook(statement);
  return (
    <button
      type="button"
      className={styles.mark}
      data-tone="accent"
      aria-label={doubtful ? `${t.citation(reference)}, ${t.doubtful}` : t.citation(reference)}
      {...button}
    >
      {children}
      {reference}
    </button>
  );
}

function passagesOf(reference: string, statement?: Statement): string[] {
  return (statement?.passages ?? []).flatMap((each) => (each.reference === reference && each.text) || []);
}

export function SourceCitation({
  source,
  statement,
}: {
  source: Schemas["KeptSource"];
  statement?: Statement;
}) {
  const t = useStrings(text);
  const passages = passagesOf(source.id, statement);
  return (
    <Popover
      openOnHover
      align="center"
      label={t.citation(source.id)}
      trigger={<Mark reference={source.id} statement={statement} />}
    >
      <Stack gap={3}>
        <SourceHeading source={source} passage={passages[0]} />
        {passages.map((passage, position) => (
          <Quote key={position}>{passage}</Quote>
        ))}
        {passages.length === 0 && <Muted small>{t.noPassage}</Muted>}
        <Finding statement={statement} />
      </Stack>
    </Popover>
  );
}

interface PageCitationProps {
  reference: string;
  document: Schemas["AttachedDocument"];
  page: number;
  statement?: Statement;
}

export function PageCitation({ reference, document, page, statement }: PageCitationProps) {
  const [open, setOpen] = useState(false);
  const drawAhead = useDrawAhead(document, page);
  return (
    <>
      <Tooltip text={document.name}>
        <Mark
          reference={reference}
          statement={statement}
          aria-haspopup="dialog"
          onPointerEnter={drawAhead}
          onClick={() => setOpen(true)}
        >
          <FileText aria-hidden />
        </Mark>
      </Tooltip>
      {open && (
        <DocumentViewer
          document={document}
          page={page}
          passage={passagesOf(reference, statement)}
          onClose={() => setOpen(false)}
        >
          <Finding statement={statement} />
        </DocumentViewer>
      )}
    </>
  );
}
