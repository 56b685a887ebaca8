import { useMutation } from "@tanstack/react-query";
import { Ellipsis, MessageSquare, Pencil, Share2, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate, useParams } from "react-router";
import { api, unwrap } from "@/api";
import { queryClient } from "@/app/queries";
import { draftOf } from "@/features/composer/draft";
import { common, useFormat, useStrings } from "@/i18n";
import { useDebounced } from "@/lib/hooks";
import {
  Button,
  Callout,
  ConfirmDialog,
  Loaded,
  Menu,
  MenuItem,
  optionsOf,
  Page,
  Quote,
  Row,
  SearchField,
  Section,
  Select,
} from "@/ui";
import { DocumentTable } from "./DocumentTable";
import { Filling, Reading } from "./Filling";
import styles from "./Libraries.module.css";
import { Meaning } from "./Meaning";
import { NameDialog } from "./NameDialog";
import { byId, type Library, type Status, useContents, useLibrary } from "./queries";
import { Search } from "./Search";
import { Sharing } from "./Sharing";
import { text } from "./strings";

const MAX_FILTER_CHARACTERS = 200;

export default function LibraryPage() {
  const query = useLibrary(useParams().libraryId ?? "");
  return <Loaded query={query}>{(library) => <Opened key={library.id} library={library} />}</Loaded>;
}

function Opened({ library }: { library: Library }) {
  const t = useStrings(text);
  const format = useFormat();
  const owned = library.role === "owner";
  const facts = [t.ready(library.ready), format.bytes(library.size_bytes), !owned && t.of(library.owner)];
  return (
    <Page
      title={library.name}
      description={facts.filter(Boolean).join(" · ")}
      actions={<Actions library={library} />}
    >
      {library.ready > 0 && <Search id={library.id} />}
      <Contents library={library} />
      {owned && library.ready > 0 && library.processing === 0 && <Meaning library={library} />}
    </Page>
  );
}

function Actions({ library }: { library: Library }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<"share" | "rename" | "delete">();
  const close = () => setDialog(undefined);
  const rename = (name: string) =>
    unwrap(api.PATCH("/api/v1/libraries/{library_id}", { ...byId(library.id), body: { name } }));
  const ask = () => {
    draftOf().set({ ...draftOf().get(), libraries: [library.id] });
    void navigate("/");
  };
  return (
    <>
      <Button variant="primary" icon={MessageSquare} disabled={library.ready === 0} onClick={ask}>
        {t.ask}
      </Button>
      {library.role === "owner" && (
        <>
          <Button icon={Share2} onClick={() => setDialog("share")}>
            {t.share}
          </Button>
          <Menu align="end" trigger={<Button variant="ghost" icon={Ellipsis} aria-label={t.actions} />}>
            <MenuItem icon={Pencil} onClick={() => setDialog("rename")}>
              {t.rename}
            </MenuItem>
            <MenuItem icon={Trash2} danger onClick={() => setDialog("delete")}>
              {t.delete}
            </MenuItem>
          </Menu>
        </>
      )}
      {dialog === "share" && <Sharing library={library} onClose={close} />}
      {dialog === "rename" && (
        <NameDialog title={t.rename} initial={library.name} save={rename} onSaved={close} onClose={close} />
      )}
      {dialog === "delete" && <Deletion library={library} onClose={close} />}
    </>
  );
}

function Deletion({ library, onClose }: { library: Library; onClose: () => void }) {
  const t = useStrings(text);
  const navigate = useNavigate();
  const deletion = useMutation({
    mutationFn: () => unwrap(api.DELETE("/api/v1/libraries/{library_id}", byId(library.id))),
    onSuccess: async () => {
      await queryClient.invalidateQueries({ queryKey: ["libraries"], refetchType: "none" });
      await navigate("/libraries");
    },
  });
  return (
    <ConfirmDialog
      danger
      title={t.deleteLibrary}
      confirmLabel={useStrings(common).delete}
      busy={deletion.isPending}
      error={deletion.error}
      onConfirm={() => deletion.mutate()}
      onClose={onClose}
    >
      <Quote>{library.name}</Quote>
      <p>{t.libraryGone}</p>
    </ConfirmDialog>
  );
}

function Contents({ library }: { library: Library }) {
  const t = useStrings(text);
  const [words, setWords] = useState("");
  const [status, setStatus] = useState<Status | "any">("any");
  const query = useContents(library, useDebounced(words.trim(), 200), status === "any" ? undefined : status);
  const editable = library.role !== "reader";
  const remove = (id: string) =>
    unwrap(
      api.DELETE("/api/v1/libraries/{library_id}/documents/{document_id}", {
        params: { path: { library_id: library.id, document_id: id } },
      }),
    );
  const showRefused = status !== "refused" && (
    <Button size="small" onClick={() => setStatus("refused")}>
      {t.showRefused}
    </Button>
  );
  return (
    <Section title={t.contents}>
      {editable && <Filling id={library.id} />}
      <Reading library={library} />
      {library.refused > 0 && (
        <Callout tone="warning" action={showRefused}>
          {t.refused(library.refused)}
        </Callout>
      )}
      <Row>
        <SearchField
          className={styles.grow}
          label={t.filter}
          maxLength={MAX_FILTER_CHARACTERS}
          value={words}
          onChange={setWords}
        />
        <Select
          hideLabel
          label={t.status}
          value={status}
          options={optionsOf({ any: t.anyStatus, ...t.statuses })}
          onChange={setStatus}
        />
      </Row>
      <DocumentTable label={t.contents} query={query} remove={editable ? remove : undefined} />
    </Section>
  );
}
