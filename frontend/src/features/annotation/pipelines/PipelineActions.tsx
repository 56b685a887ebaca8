import { Copy, Download, Ellipsis, Highlighter, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { download } from "@/api";
import { common, useStrings } from "@/i18n";
import { Button, ConfirmDialog, LinkButton, Menu, MenuItem, Row, toastError } from "@/ui";
import { requestedPipeline, type SavedPipeline, useCopy, useDelete } from "./queries";
import { text } from "./strings";
import type { Editing } from "./useEditing";

const COMPOSER = "/?mode=annotation";

export function PipelineActions({
  saved: { id, ready, pipeline },
  editing,
}: {
  saved: SavedPipeline;
  editing?: Editing;
}) {
  const t = useStrings(text);
  const c = useStrings(common);
  const navigate = useNavigate();
  const [copy, remove] = [useCopy(), useDelete()];
  const [confirming, setConfirming] = useState(false);
  const openCopy = () => copy.mutateAsync(id).then((made) => navigate(`/pipelines/${made.id}`));
  const annotate = () => {
    requestedPipeline.set(id);
    void navigate(COMPOSER);
  };
  return (
    <Row>
      {editing?.dirty ? (
        <Button icon={Highlighter} busy={editing.saving.isPending} onClick={() => editing.save(annotate)}>
          {t.saveAndUse}
        </Button>
      ) : (
        <LinkButton to={COMPOSER} icon={Highlighter} onClick={() => requestedPipeline.set(id)}>
          {t.use}
        </LinkButton>
      )}
      <Menu
        align="end"
        trigger={<Button variant="ghost" icon={Ellipsis} aria-label={t.actions(pipeline.name)} />}
      >
        <MenuItem icon={Copy} onClick={() => void openCopy().catch(toastError)}>
          {editing?.dirty ? t.copySaved : c.copy}
        </MenuItem>
        <MenuItem
          icon={Download}
          onClick={() => void download(`/api/v1/pipelines/${id}/export`).catch(toastError)}
        >
          {editing?.dirty ? t.exportSaved : t.export}
        </MenuItem>
        {!ready && (
          <MenuItem icon={Trash2} danger onClick={() => setConfirming(true)}>
            {c.delete}
          </MenuItem>
        )}
      </Menu>
      {confirming && (
        <ConfirmDialog
          title={t.deleteTitle}
          confirmLabel={c.delete}
          danger
          busy={remove.isPending}
          error={remove.error}
          onConfirm={() => remove.mutate(id, { onSuccess: () => void navigate("/pipelines") })}
          onClose={() => setConfirming(false)}
        >
          <p>{t.deleteBody(pipeline.name)}</p>
        </ConfirmDialog>
      )}
    </Row>
  );
}
