import { FileText, TriangleAlert } from "lucide-react";
import { type ComponentProps, useState } from "react";
import type { Schemas } from "@/api";
import { DocumentViewer } from "@/features/documents/DocumentViewer";
import { strings, useStrings } from "@/i18n";
import { Muted, Popover, Quote, Stack, Tooltip } from "@/ui";
import { type CitationCheck, isDoubtful } from "./checks";
import styles from "./Citations.module.css";
import { SourceHeading } from "./Sources";
import { Support } from "./Support";

const text = strings({
  en: {
    citation: (reference: string) => `Citation ${reference}`,
    doubtful: "to be checked",
    noPassage: "No passage of this source matches the sentence.",
  },
  fr: {
    citation: (reference) => `Citation ${reference}`,
    doubtful: "à vérifier",
    noPassage: "Aucun passage de cette source ne correspond à la phrase.",
  },
});

type MarkProps = ComponentProps<"button"> & { reference: string; check: CitationCheck };

function Mark({ reference, check, children, ...button }: MarkProps) {
  const t = useStrings(text);
  const doubtful = isDoubtful(check);
  return (
    <button
      type="button"
      className={styles.mark}
      data-tone={doubtful ? "warning" : "accent"}
      aria-label={doubtful ? `${t.citation(reference)}, ${t.doubtful}` : t.citation(reference)}
      {...button}
    >
      {doubtful ? <TriangleAlert aria-hidden /> : children}
      {reference}
    </button>
  );
}

export function SourceCitation({ source, check }: { source: Schemas["KeptSource"]; check: CitationCheck }) {
  const t = useStrings(text);
  return (
    <Popover
      openOnHover
      align="center"
      label={t.citation(source.id)}
      trigger={<Mark reference={source.id} check={check} />}
    >
      <Stack gap={3}>
        <SourceHeading source={source} />
        {check.passage ? <Quote>{check.passage}</Quote> : <Muted small>{t.noPassage}</Muted>}
        <Support check={check} />
      </Stack>
    </Popover>
  );
}

interface PageCitationProps {
  reference: string;
  document: Schemas["AttachedDocument"];
  page: number;
  check: CitationCheck;
}

export function PageCitation({ reference, document, page, check }: PageCitationProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tooltip text={document.name}>
        <Mark reference={reference} check={check} aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <FileText aria-hidden />
        </Mark>
      </Tooltip>
      {open && (
        <DocumentViewer
          document={document}
          page={page}
          passage={check.passage}
          onClose={() => setOpen(false)}
        >
          <Support check={check} />
        </DocumentViewer>
      )}
    </>
  );
}
