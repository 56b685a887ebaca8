import { useEffect, useState } from "react";
import type { Schemas } from "@/api";
import { queryClient } from "@/app/queries";
import { type Run, storeRun } from "./queries";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

export interface Live {
  /** The draft as far as it has been written. */
  streamed: string;
  reconnecting: boolean;
}

/** Keeps a running run's stored state current, across dropped connections. */
export function useLive({ id, status }: Run): Live {
  const [streamed, setStreamed] = useState("");
  const [lost, setLost] = useState(false);
  const running = status === "running";
  useEffect(() => (running ? follow(id, setStreamed, setLost) : undefined), [id, running]);
  return { streamed, reconnecting: lost && running };
}

/**
 * Reconnects by itself: the browser gives up on a stream for good once a proxy answers with an error.
 * Each new connection sends the run's state, then the draft from its start.
 */
function follow(id: string, onDraft: (text: string) => void, onLost: (lost: boolean) => void): () => void {
  let source: EventSource;
  let timer: number | undefined;
  let delayMs = FIRST_RETRY_MS;

  function connect() {
    let draft = { call_id: "", text: "" };
    source = new EventSource(`/api/v1/runs/${id}/events`);
    source.addEventListener("run", ({ data }) => {
      delayMs = FIRST_RETRY_MS;
      onLost(false);
      storeRun(JSON.parse(data));
    });
    source.addEventListener("tokens", ({ data }) => {
      const { call_id, text }: Schemas["Tokens"] = JSON.parse(data);
      draft = { call_id, text: call_id === draft.call_id ? draft.text + text : text };
      onDraft(draft.text);
    });
    source.addEventListener("end", ({ data }) => {
      source.close();
      onLost(false);
      // A read begun before the end would bring the run back to life.
      void queryClient.cancelQueries({ queryKey: ["run", id] }).then(() => storeRun(JSON.parse(data)));
      void queryClient.invalidateQueries({ queryKey: ["history"] });
    });
    source.addEventListener("error", () => {
      source.close();
      onLost(true);
      // A stream does not say why it was refused; a plain read does.
      void queryClient.invalidateQueries({ queryKey: ["run", id] }, { cancelRefetch: false });
      timer = window.setTimeout(connect, delayMs);
      delayMs = Math.min(delayMs * 2, LONGEST_RETRY_MS);
    });
  }

  connect();
  return () => {
    source.close();
    clearTimeout(timer);
  };
}
