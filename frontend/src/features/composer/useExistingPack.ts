import { useEffect } from "react";
import { ApiError } from "@/api";
import { useStrings } from "@/i18n";
import type { Remembered } from "@/lib/remembered";
import { toast } from "@/ui";
import type { Draft } from "./draft";
import { usePacks } from "./queries";
import { text } from "./strings";

/** A draft whose pack has been deleted goes back to the default one, and says so. `refusal` may be the news. */
export function useExistingPack(draft: Remembered<Draft>, refusal: Error | null | undefined): void {
  const t = useStrings(text);
  const { data: packs, isFetching, refetch } = usePacks();
  const { pack } = draft.get();
  const gone = pack !== null && !isFetching && packs?.every(({ id }) => id !== pack);
  useEffect(() => {
    if (refusal instanceof ApiError && refusal.code === "unknown_pack") void refetch();
  }, [refusal, refetch]);
  useEffect(() => {
    if (!gone) return;
    draft.set({ ...draft.get(), pack: null });
    toast(t.packGone);
  }, [gone, draft, t]);
}
