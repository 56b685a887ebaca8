import { Download, TextQuote, ZoomIn } from "lucide-react";
import { type ReactNode, useState } from "react";
import { download } from "@/api";
import { useStrings } from "@/i18n";
import { remembered } from "@/lib/remembered";
import { Button, Callout, Dock, ErrorMessage, IconButton, Loaded, Loading, Muted, toastError } from "@/ui";
import styles from "./DocumentViewer.module.css";
import { Hits, PageBox, SearchBox } from "./Navigation";
import { PageImage, PageText } from "./Pages";
import { hasImages, useDocument, usePage, usePageImage, useRereading } from "./queries";
import { text } from "./strings";

const width = remembered("viewer.width", 600);

interface DocumentViewerProps {
  document: { id: string; name: string };
  page: number;
  /** Marked on `page`. */
  passage?: string | readonly string[];
  onClose: () => void;
  /** Shown above `page`. */
  children?: ReactNode;
}

export function DocumentViewer({ document, onClose, ...opening }: DocumentViewerProps) {
  const t = useStrings(text);
  const save = () => download(`/api/v1/documents/${document.id}/file`).catch(toastError);
  return (
    <Dock
      title={document.name}
      width={width}
      actions={<IconButton icon={Download} label={t.original} size="small" onClick={save} />}
      onClose={onClose}
    >
      <Readings key={[document.id, opening.page, opening.passage].join()} document={document} {...opening} />
    </Dock>
  );
}

type Opening = Omit<DocumentViewerProps, "onClose">;

/** The document as it was cited, until its owner has it read again. */
function Readings({ document, page, children, ...rest }: Opening) {
  const t = useStrings(text);
  const cited = useDocument(document.id).data;
  const { start, again } = useRereading(document.id);
  if (again?.status === "ready") {
    return (
      <Reader key={again.id} document={again} page={Math.min(page, again.page_count ?? 1)} {...rest}>
        <Callout tone="success">{t.newReading}</Callout>
      </Reader>
    );
  }
  const offer = (
    <Button
      size="small"
      busy={start.isPending || again?.status === "processing"}
      onClick={() => start.mutate()}
    >
      {t.reread}
    </Button>
  );
  return (
    <Reader document={document} page={page} {...rest}>
      {children}
      {cited?.outdated && (
        <Callout action={offer}>{again?.status === "processing" ? t.rereading : t.outdated}</Callout>
      )}
      <ErrorMessage error={again?.reason ? new Error(again.reason) : start.error} />
    </Reader>
  );
}

function Reader({ document: { id, name }, page: opening, passage = [], children }: Opening) {
  const t = useStrings(text);
  const [page, setPage] = useState(opening);
  const [query, setQuery] = useState("");
  const [asText, setAsText] = useState(false);
  const [enlarged, setEnlarged] = useState(false);
  const stored = useDocument(id).data;
  const read = usePage(id, page);
  const isDrawn = hasImages(name);
  const image = usePageImage(id, page, isDrawn && !asText);
  const showsImage = isDrawn && !asText && !image.error;
  const wanted = { passages: page === opening ? [passage].flat() : [], query };
  const { label, origin } = read.data ?? {};
  const remarks = [
    label && (/\.pdf$/i.test(name) && !image.error ? t.printed(label) : label),
    image.error && t.noImage,
    origin === "ocr" && t.ocr,
    origin === "estimated" && t.estimated,
  ];
  return (
    <>
      <div className={styles.tools}>
        <PageBox page={page} total={stored?.page_count} onChange={setPage} />
        <SearchBox onSearch={setQuery} />
        {isDrawn && (
          <div>
            <IconButton
              icon={ZoomIn}
              label={t.enlarge}
              size="small"
              disabled={!showsImage}
              aria-pressed={enlarged}
              onClick={() => setEnlarged(!enlarged)}
            />
            <IconButton
              icon={TextQuote}
              label={t.asText}
              size="small"
              aria-pressed={asText}
              onClick={() => setAsText(!asText)}
            />
          </div>
        )}
      </div>
      {query && <Hits id={id} query={query} page={page} onOpen={setPage} />}
      <div className={styles.notices}>
        {page === opening && children}
        {origin === "unread" && <Callout tone="warning">{t.unread}</Callout>}
      </div>
      <div key={page} className={styles.sheet} role="group" aria-label={t.page(page)} tabIndex={0}>
        {!showsImage ? (
          <Loaded query={read}>{(found) => <PageText name={name} page={found} wanted={wanted} />}</Loaded>
        ) : image.data ? (
          <PageImage drawn={image.data} label={t.page(page)} wanted={wanted} enlarged={enlarged} />
        ) : (
          <Loading />
        )}
      </div>
      {remarks.some(Boolean) && (
        <Muted small className={styles.remarks}>
          {t.page(page)} · {remarks.filter(Boolean).join(" · ")}
        </Muted>
      )}
    </>
  );
}
