import { useRef, useState } from "react";
import { type Schemas, upload } from "@/api";
import { useDocumentLimits } from "@/features/documents/queries";
import { useFormat, useStrings } from "@/i18n";
import type { Remembered } from "@/lib/remembered";
import { type Draft, MAX_DOCUMENTS } from "./draft";
import { text } from "./strings";

/** A file on its way to the server, or that did not get there. */
export interface Upload {
  name: string;
  progress: number;
  refusal?: string;
  cancel: AbortController;
}

/** Sends files, and adds each to the draft's documents once the server has it. */
export function useUploads<T extends Pick<Draft, "documents">>(draft: Remembered<T>) {
  const t = useStrings(text);
  const format = useFormat();
  const limits = useDocumentLimits();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const queue = useRef(Promise.resolve());

  const change = (cancel: AbortController, changes: Partial<Upload>) =>
    setUploads((all) => all.map((one) => (one.cancel === cancel ? { ...one, ...changes } : one)));
  const forget = (cancel: AbortController) => setUploads((all) => all.filter((one) => one.cancel !== cancel));

  async function send(file: File, cancel: AbortController) {
    if (cancel.signal.aborted) return;
    if (draft.get().documents.length >= MAX_DOCUMENTS) throw new Error(t.tooMany(MAX_DOCUMENTS));
    if (limits && file.size > limits.max_file_bytes) {
      throw new Error(t.tooLarge(format.bytes(file.size), format.bytes(limits.max_file_bytes)));
    }
    const onProgress = (progress: number) => change(cancel, { progress });
    const { id, name } = await upload<Schemas["Document"]>("/api/v1/documents", file, {
      signal: cancel.signal,
      onProgress,
    });
    draft.set({ ...draft.get(), documents: [...draft.get().documents, { id, name }] });
    forget(cancel);
  }

  /** One after another, so that D1, D2… follow the order in which the files were given. */
  function add(files: File[]) {
    for (const file of files) {
      const cancel = new AbortController();
      setUploads((all) => [...all, { name: file.name, progress: 0, cancel }]);
      queue.current = queue.current
        .then(() => send(file, cancel))
        .catch((error: Error) => change(cancel, { refusal: error.message }));
    }
  }

  function remove({ cancel }: Upload) {
    cancel.abort();
    forget(cancel);
  }

  return { uploads, add, remove, accept: limits?.extensions.join(",") };
}
