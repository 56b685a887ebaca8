import type { Schemas } from "@/api";
import type { RunRequest } from "@/features/runs/queries";
import { type Draft, effectiveMode, type Mode } from "./draft";
import { useModes } from "./queries";

export type Option = Schemas["ModeRange"]["options"][number];
export type Offers = (option: Option) => boolean;
type Declared = readonly Pick<Schemas["ModeRange"], "mode" | "options">[];

/** Until the server has said what a mode takes, it is held to take everything. */
export function offersOf(mode: Mode, modes: Declared): Offers {
  const options = modes.find((declared) => declared.mode === mode)?.options;
  return (option) => options?.includes(option) ?? true;
}

export function useOffers(draft: Pick<Draft, "mode" | "documents">): Offers {
  const modes = useModes();
  return offersOf(effectiveMode(draft, modes), modes);
}

/** The draft keeps the options that this mode does not take, for when the user returns to another. */
export function onlyOffered(request: RunRequest, mode: Mode, modes: Declared): RunRequest {
  const offers = offersOf(mode, modes);
  const idle: string[] = modes.flatMap(({ options }) => options).filter((option) => !offers(option));
  return Object.fromEntries(Object.entries(request).filter(([name]) => !idle.includes(name)));
}
