import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Schemas } from "@/api";
import type { Bilingual } from "@/i18n";

/** `member` is an approved account. The server checks again: this only decides what is shown. */
export type Access = "public" | "member" | "admin";

export interface FeatureRoute {
  /** A React Router pattern, such as `/settings/*`. */
  path: string;
  access: Access;
  page: ComponentType;
}

export interface NavigationEntry {
  to: string;
  label: Bilingual;
  icon: LucideIcon;
  access: Access;
  /** `sidebar` is the top of the sidebar, `admin` its foot, `account` the account's menu. */
  place: "sidebar" | "admin" | "account";
  order: number;
}

export type PipelineChoice = NonNullable<Schemas["RunRequest-Input"]["pipeline"]>;

/** The places where one feature shows inside another, and what each is given. */
export interface SlotProps {
  /** Under the navigation, while the sidebar is unfolded. */
  sidebar: object;
  /** At the end of the account's menu: `MenuItem`s. */
  accountMenu: object;
  /** Above the composer of an empty conversation. */
  welcome: object;
  /** In the composer, in annotation mode. Nothing can be sent while `value` is null. */
  pipelinePicker: { value: PipelineChoice | null; onChange: (pipeline: PipelineChoice | null) => void };
  /** In the thread, in place of the answer's text, once an annotation run has ended. */
  annotationResult: { run: Schemas["Run"] };
  /** In the export menu of an annotation run, in place of the answer's formats: `MenuItem`s. */
  annotationExports: { run: Schemas["Run"] };
  /** With the control index of a run that `model` reviewed, and where `model` is given the reviewer's role. */
  reviewerRecord: { model: string };
  /** Where `model` is given the checker's role. */
  checkerRecord: { model: string };
  /** In the settings of the reviewer's role. */
  bestReviewer: object;
}

/** The default export of `features/<name>/feature.ts`. It is in the first screen's code: use `lazy`. */
export interface Feature {
  routes?: FeatureRoute[];
  navigation?: NavigationEntry[];
  slots?: { [Name in keyof SlotProps]?: ComponentType<SlotProps[Name]> };
}
