import { useRef, useState } from "react";
import { ApiError, type Schemas, upload } from "@/api";
import { refresh } from "./queries";

export interface Sending {
  total: number;
  /** Whole files, plus the share of the one on its way. */
  done: number;
  added: number;
  replaced: number;
  unchanged: number;
  failures: { path: string; reason: string }[];
}

const NOTHING: Sending = { total: 0, done: 0, added: 0, replaced: 0, unchanged: 0, failures: [] };

/** What systems and editors leave in a folder. The server leaves the same out of a zip. */
const CLUTTER = /\/(\.|~\$|__macosx\/|thumbs\.db$|desktop\.ini$)/i;

/** Sends files one after another. One that fails stops no other, and leaving the page stops none. */
export function useFilling(id: string) {
  const [sending, setSending] = useState(NOTHING);
  const queue = useRef(Promise.resolve());

  async function send(file: File) {
    const path = file.webkitRelativePath || file.name;
    const onProgress = (share: number) =>
      setSending((now) => ({ ...now, done: Math.floor(now.done) + 0.99 * share }));
    const outcome = await upload<Schemas["FilledLibrary"]>(
      `/api/v1/libraries/${id}/documents`,
      new File([file], path),
      { onProgress },
    ).catch((error: ApiError) => error);
    setSending((now) => ({ ...counted(now, path, outcome), done: Math.floor(now.done) + 1 }));
  }

  function add(given: File[]) {
    const files = given.filter(({ webkitRelativePath: path }) => !CLUTTER.test(path));
    setSending((now) => {
      const before = now.done < now.total ? now : NOTHING;
      return { ...before, total: before.total + files.length };
    });
    for (const file of files) queue.current = queue.current.then(() => send(file));
    queue.current = queue.current.then(refresh);
  }

  return { sending, add };
}

function counted(now: Sending, path: string, outcome: Schemas["FilledLibrary"] | ApiError): Sending {
  if (outcome instanceof ApiError)
    return { ...now, failures: [...now.failures, { path, reason: outcome.message }] };
  return {
    ...now,
    added: now.added + outcome.added,
    replaced: now.replaced + outcome.replaced,
    unchanged: now.unchanged + outcome.unchanged,
  };
}
