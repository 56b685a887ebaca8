import { FileText, Pencil } from "lucide-react";
import { useState } from "react";
import { LibraryBadge } from "@/features/libraries/Choice";
import { strings, useStrings } from "@/i18n";
import { shorten } from "@/lib/text";
import { Badge, IconButton, Muted, Row } from "@/ui";
import type { Run } from "./queries";
import styles from "./Question.module.css";

const FOLDED_CHARACTERS = 600;

const text = strings({
  en: { more: "Show all", less: "Show less", edit: "Edit and ask again", asked: "The council asked:" },
  fr: { more: "Tout afficher", less: "Réduire", edit: "Modifier et reposer", asked: "Question du conseil :" },
});

export function Question({ run, onEdit }: { run: Run; onEdit?: () => void }) {
  const t = useStrings(text);
  const [whole, setWhole] = useState(false);
  const folded = shorten(run.question, FOLDED_CHARACTERS);
  const { clarification, library_ids: libraries = [] } = run.request;
  const asked = run.clarifying_question;
  const attached = run.documents.filter(({ id }) => run.request.document_ids.includes(id));
  return (
    <div className={styles.row}>
      {onEdit && (
        <IconButton icon={Pencil} size="small" className="screen-only" label={t.edit} onClick={onEdit} />
      )}
      <div className={styles.question}>
        <h2>{whole ? run.question : folded}</h2>
        {folded !== run.question && (
          <button type="button" aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? t.less : t.more}
          </button>
        )}
        {clarification && (
          <p>
            {asked && <Muted>{`${t.asked} ${asked} `}</Muted>}
            {asked && <br />}
            {clarification}
          </p>
        )}
        {attached.length + libraries.length > 0 && (
          <Row gap={1}>
            {libraries.map((id) => (
              <LibraryBadge key={id} id={id} />
            ))}
            {attached.map(({ id, name }) => (
              <Badge key={id} icon={FileText}>
                {name}
              </Badge>
            ))}
          </Row>
        )}
      </div>
    </div>
  );
}
