import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { NavLink } from "react-router";
import type { Schemas } from "@/api";
import { common, useStrings } from "@/i18n";
import { useDebounced } from "@/lib/hooks";
import { Button, Loading, Menu, MenuItem, optionsOf, SearchField } from "@/ui";
import { DeleteDialog, RenameDialog } from "./ConversationDialogs";
import styles from "./ConversationList.module.css";
import { useConversations } from "./queries";
import { text } from "./strings";

const WEEK_MS = 7 * 86_400_000;
const MAX_SEARCH_CHARACTERS = 200;

function periodOf(updatedAt: string): "today" | "week" | "earlier" {
  const beforeMidnight = new Date().setHours(0, 0, 0, 0) - Date.parse(updatedAt);
  return beforeMidnight <= 0 ? "today" : beforeMidnight < WEEK_MS ? "week" : "earlier";
}

export function ConversationList() {
  const t = useStrings(text);
  const c = useStrings(common);
  const [typed, setTyped] = useState("");
  const words = useDebounced(typed.trim(), 200);
  const query = useConversations(words);
  return (
    <nav aria-label={t.conversations} className={styles.list}>
      <SearchField
        label={t.search}
        className={styles.search}
        maxLength={MAX_SEARCH_CHARACTERS}
        value={typed}
        onChange={setTyped}
      />
      {query.isPending && <Loading />}
      {query.isSuccess && query.data.length === 0 && (
        <p className={styles.note} role="status">
          {words ? t.noMatch : t.none}
        </p>
      )}
      {query.isError && (
        <p className={styles.note} role="alert">
          {t.listFailed}{" "}
          <button type="button" onClick={() => query.refetch()}>
            {c.retry}
          </button>
        </p>
      )}
      {optionsOf(t.periods).map(({ value: period, label }) => {
        const conversations = query.data?.filter(({ updated_at }) => periodOf(updated_at) === period) ?? [];
        return (
          conversations.length > 0 && (
            <div key={period}>
              <p className={styles.period}>{label}</p>
              <ul role="list" aria-label={label}>
                {conversations.map((conversation) => (
                  <Entry key={conversation.id} conversation={conversation} />
                ))}
              </ul>
            </div>
          )
        );
      })}
      {query.hasNextPage && (
        <Button
          variant="ghost"
          size="small"
          busy={query.isFetchingNextPage}
          onClick={() => query.fetchNextPage()}
        >
          {t.older}
        </Button>
      )}
    </nav>
  );
}

function Entry({ conversation }: { conversation: Schemas["ConversationSummary"] }) {
  const t = useStrings(text);
  const c = useStrings(common);
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const close = () => setDialog(undefined);
  return (
    <li className={styles.entry}>
      <NavLink to={`/c/${conversation.id}`} title={conversation.title}>
        {conversation.title}
      </NavLink>
      <Menu
        trigger={
          <Button variant="ghost" size="small" icon={Ellipsis} aria-label={t.actions(conversation.title)} />
        }
      >
        <MenuItem icon={Pencil} onClick={() => setDialog("rename")}>
          {t.rename}
        </MenuItem>
        <MenuItem icon={Trash2} danger onClick={() => setDialog("delete")}>
          {c.delete}
        </MenuItem>
      </Menu>
      {dialog === "rename" && <RenameDialog conversation={conversation} onClose={close} />}
      {dialog === "delete" && <DeleteDialog conversation={conversation} onClose={close} />}
    </li>
  );
}
