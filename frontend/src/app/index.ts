export { type Account, allows, refreshAccount, useAccount, useAccountQuery } from "./account";
export type { Feature, PipelineChoice, SlotProps } from "./feature";
export { caution, LANGUAGE_NAMES, launchesAtOnce, preferenceText, theme } from "./preferences";
export { forThisVisit } from "./visit";
export { Slot } from "./Slot";
