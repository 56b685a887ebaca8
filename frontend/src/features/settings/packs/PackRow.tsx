import { Copy, Download, Ellipsis, Star, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { useAccount } from "@/app";
import { useSavePreferences } from "@/features/account/queries";
import { common, useStrings } from "@/i18n";
import {
  Badge,
  Button,
  ConfirmDialog,
  LinkButton,
  Menu,
  MenuItem,
  MenuSeparator,
  Muted,
  Row,
  toast,
  toastError,
} from "@/ui";
import styles from "../settings.module.css";
import { exportPack, GENERAL, type Pack, useDeletePack } from "./queries";
import { text } from "./strings";

export function PackRow({ pack }: { pack: Pack }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const mine = useAccount()?.default_pack === pack.id;
  const general = pack.id === GENERAL;
  return (
    <li className={styles.row} aria-label={pack.name}>
      <div className={styles.named}>
        <Row>
          <strong>{pack.name}</strong>
          {mine && <Badge tone="accent">{t.mine}</Badge>}
        </Row>
        <Muted small>
          {general ? t.general : t.holds(pack.glossary.length, pack.axes.length, pack.sources.length)}
        </Muted>
      </div>
      <Muted small>{!general && pack.description}</Muted>
      <Row gap={1} justify="end" className={styles.actions}>
        {!general && (
          <LinkButton size="small" to={`?edit=${pack.id}`} aria-label={t.editPack(pack.name)}>
            {t.edit}
          </LinkButton>
        )}
        {!(general && mine) && <Actions pack={pack} mine={mine} />}
      </Row>
    </li>
  );
}

function Actions({ pack, mine }: { pack: Pack; mine: boolean }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const navigate = useNavigate();
  const prefer = useSavePreferences();
  const deletion = useDeletePack();
  const [deleting, setDeleting] = useState(false);
  return (
    <>
      <Menu
        align="end"
        trigger={<Button variant="ghost" size="small" icon={Ellipsis} aria-label={t.actions(pack.name)} />}
      >
        {!mine && (
          <MenuItem
            icon={Star}
            onClick={() => prefer.mutate({ default_pack: pack.id }, { onError: toastError })}
          >
            {t.makeDefault}
          </MenuItem>
        )}
        {pack.id !== GENERAL && (
          <>
            <MenuItem icon={Copy} onClick={() => navigate(`?new=${pack.id}`)}>
              {t.duplicate}
            </MenuItem>
            <MenuItem icon={Download} onClick={() => exportPack(pack.id).catch(toastError)}>
              {t.export}
            </MenuItem>
            <MenuSeparator />
            <MenuItem danger icon={Trash2} onClick={() => setDeleting(true)}>
              {t.delete}
            </MenuItem>
          </>
        )}
      </Menu>
      {deleting && (
        <ConfirmDialog
          danger
          title={t.deleteTitle(pack.name)}
          confirmLabel={t.delete}
          busy={deletion.isPending}
          error={deletion.error}
          onConfirm={() =>
            deletion.mutateAsync(pack.id).then(
              () => toast(t.deleted),
              () => undefined,
            )
          }
          onClose={() => setDeleting(false)}
        >
          <p>{t.deleteLead}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
