import { Upload } from "lucide-react";
import { ApiError } from "@/api";
import { useStrings } from "@/i18n";
import { ConfirmDialog, Dialog, ErrorMessage, FileButton, toast } from "@/ui";
import { useImportPack } from "./queries";
import { text } from "./strings";

export function PackImport() {
  const t = useStrings(text);
  const { mutate, reset, error, isPending, variables: sent } = useImportPack();
  const send = (file: File, replace: boolean) =>
    mutate({ file, replace }, { onSuccess: (pack) => toast(t.imported(pack.name)) });
  const exists = error instanceof ApiError && error.code === "pack_exists";
  return (
    <>
      <FileButton
        icon={Upload}
        accept=".json,application/json"
        busy={isPending}
        onFiles={([file]) => file && send(file, false)}
      >
        {t.import}
      </FileButton>
      {sent && exists && (
        <ConfirmDialog
          danger
          title={t.replaceTitle}
          confirmLabel={t.replace}
          onConfirm={() => send(sent.file, true)}
          onClose={reset}
        >
          <p>{t.replaceLead(sent.file.name)}</p>
        </ConfirmDialog>
      )}
      {sent && error && !exists && (
        <Dialog role="alertdialog" title={t.importFailed(sent.file.name)} onClose={reset}>
          <ErrorMessage error={error} />
        </Dialog>
      )}
    </>
  );
}
