import { ChevronLeft, ChevronRight, Download, ScanText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { download } from "@/api";
import { strings, useStrings } from "@/i18n";
import { Dialog, Empty, IconButton, Loaded, Muted, Row, Stack, toastError } from "@/ui";
import styles from "./DocumentViewer.module.css";
import { locate } from "./locate";
import { useDocument, usePage } from "./queries";

const text = strings({
  en: {
    page: (page: number, total?: number | null) => (total ? `Page ${page} of ${total}` : `Page ${page}`),
    previous: "Previous page",
    next: "Next page",
    original: "Download the original",
    ocr: "This page was a scan: its text was recognised by OCR and may hold errors.",
    estimated: "Some page breaks are estimated, and may differ from those of your software.",
    unread: "This page is scanned or damaged, and could not be read in full: check the original.",
    blank: "No text could be read on this page",
  },
  fr: {
    page: (page, total) => (total ? `Page ${page} sur ${total}` : `Page ${page}`),
    previous: "Page précédente",
    next: "Page suivante",
    original: "Télécharger l’original",
    ocr: "Cette page était numérisée : son texte, reconnu par OCR, peut comporter des erreurs.",
    estimated: "Certains sauts de page sont estimés, et peuvent différer de ceux de votre logiciel.",
    unread: "Cette page, numérisée ou abîmée, n’a pas pu être lue en entier : consultez l’original.",
    blank: "Aucun texte n’a pu être lu sur cette page",
  },
});

interface DocumentViewerProps {
  document: { id: string; name: string };
  page: number;
  /** Marked on `page`. */
  passage?: string;
  onClose: () => void;
  /** Shown above `page`. */
  children?: ReactNode;
}

export function DocumentViewer({ document, page: opening, passage, onClose, children }: DocumentViewerProps) {
  const t = useStrings(text);
  const [page, setPage] = useState(opening);
  const stored = useDocument(document.id).data;
  const total = stored?.page_count;
  const query = usePage(document.id, page);
  return (
    <Dialog size="large" title={document.name} onClose={onClose}>
      <Stack gap={3}>
        <Row justify="space-between" align="end" gap={3}>
          <div className={styles.notice}>{page === opening && children}</div>
          <Row gap={1}>
            <IconButton
              icon={ChevronLeft}
              label={t.previous}
              size="small"
              disabled={page <= 1}
              onClick={() => setPage(page - 1)}
            />
            <span aria-live="polite">{t.page(page, total)}</span>
            <IconButton
              icon={ChevronRight}
              label={t.next}
              size="small"
              disabled={page >= (total ?? page)}
              onClick={() => setPage(page + 1)}
            />
            <IconButton
              icon={Download}
              label={t.original}
              size="small"
              onClick={() => download(`/api/v1/documents/${document.id}/file`).catch(toastError)}
            />
          </Row>
        </Row>
        <div key={page} className={styles.sheet} role="group" aria-label={t.page(page)} tabIndex={0}>
          <Loaded query={query}>
            {(read) =>
              read.text.trim() ? (
                <Marked text={read.text} passage={page === opening ? passage : undefined} />
              ) : (
                <Empty icon={ScanText} title={t.blank} />
              )
            }
          </Loaded>
        </div>
        {stored?.ocr_pages.includes(page) && <Muted small>{t.ocr}</Muted>}
        {stored?.unread_pages.includes(page) && <Muted small>{t.unread}</Muted>}
        {stored?.estimated_pages && <Muted small>{t.estimated}</Muted>}
      </Stack>
    </Dialog>
  );
}

function reveal(mark: HTMLElement | null): void {
  mark?.scrollIntoView({ block: "center" });
}

function Marked({ text, passage }: { text: string; passage?: string }) {
  const found = passage ? locate(text, passage) : undefined;
  if (!found) return <p>{text}</p>;
  return (
    <p>
      {text.slice(0, found.start)}
      <mark ref={reveal}>{text.slice(found.start, found.end)}</mark>
      {text.slice(found.end)}
    </p>
  );
}
