import { SearchX } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "@/api";
import { DocumentViewer } from "@/features/documents/DocumentViewer";
import { common, useMessage, useStrings } from "@/i18n";
import { Button, Empty, Form, Loaded, Muted, Row, SearchField, Stack } from "@/ui";
import styles from "./Libraries.module.css";
import { useSearch } from "./queries";
import { text } from "./strings";

const MAX_QUERY_CHARACTERS = 1000;

/** On request, and not as the user types: a search by meaning is a paid call. */
export function Search({ id }: { id: string }) {
  const t = useStrings(text);
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState("");
  const query = useSearch(id, asked);
  const type = (words: string) => {
    setTyped(words);
    if (words === "") setAsked("");
  };
  return (
    <Stack role="search">
      <Form onSubmit={() => (typed.trim() === asked && asked ? query.refetch() : setAsked(typed.trim()))}>
        <Row>
          <SearchField
            className={styles.grow}
            label={t.search}
            maxLength={MAX_QUERY_CHARACTERS}
            value={typed}
            onChange={type}
          />
          <Button type="submit" busy={query.isFetching}>
            {useStrings(common).search}
          </Button>
        </Row>
      </Form>
      {asked && <Loaded query={query}>{(found) => <Hits found={found} />}</Loaded>}
    </Stack>
  );
}

function Hits({ found: { hits, searched, hybrid, diagnostics } }: { found: Schemas["LibraryHits"] }) {
  const t = useStrings(text);
  const message = useMessage();
  const [opened, setOpened] = useState<Schemas["LibraryHit"]>();
  const partly = diagnostics.filter(({ code }) => code === "library_partly_embedded").map(message);
  return (
    <>
      <Muted small role="status">
        {[t.searched(searched, hybrid), ...partly].join(" ")}
      </Muted>
      {hits.length === 0 && <Empty icon={SearchX} title={t.noHit} />}
      <ol role="list" className={styles.hits}>
        {hits.map((hit) => (
          <li key={hit.document_id}>
            <button
              type="button"
              aria-haspopup="dialog"
              className={styles.name}
              onClick={() => setOpened(hit)}
            >
              {hit.name}, p.&nbsp;{hit.page}
            </button>
            <p className={styles.detail}>{hit.snippet}</p>
          </li>
        ))}
      </ol>
      {opened && (
        <DocumentViewer
          document={{ id: opened.document_id, name: opened.name }}
          page={opened.page}
          passage={opened.snippet.replace(/…$/, "")}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
