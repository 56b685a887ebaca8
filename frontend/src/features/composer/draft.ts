import type { Schemas } from "@/api";
import { caution, forThisVisit, type PipelineChoice } from "@/app";
import type { Run, RunRequest } from "@/features/runs/queries";
import { language } from "@/i18n";
import type { Remembered } from "@/lib/remembered";
import { text } from "./strings";

export const MAX_QUESTION_CHARACTERS = 50_000;
export const MAX_CRITERIA = 8;
export const MAX_CRITERION_CHARACTERS = 2500;
export const MAX_DOCUMENTS = 50;

export type Mode = Run["mode"];

/** What stands in the composer. All but the question stays from one run to the next. */
export interface Draft extends Required<
  Pick<
    RunRequest,
    "question" | "mode" | "criteria" | "grounding" | "plainness" | "depth" | "method" | "pack" | "rules"
  >
> {
  documents: { id: string; name: string }[];
  libraries: string[];
  pipeline: PipelineChoice | null;
  maxCostUsd: number | null;
  /** The run whose question this one rewords. */
  rerun_of?: string;
}

export const BLANK: Draft = {
  question: "",
  mode: "auto",
  criteria: [],
  grounding: "auto",
  plainness: "standard",
  depth: "standard",
  method: null,
  pack: null,
  rules: null,
  documents: [],
  libraries: [],
  pipeline: null,
  maxCostUsd: null,
};

/** The draft of a run's conversation, which starts from that run's settings; with no run, of a new one. */
export function draftOf(run?: Run): Remembered<Draft> {
  return forThisVisit(`draft.${run?.conversation_id ?? "new"}`, run ? settingsOf(run) : BLANK);
}

/** A rerun is launched from an answer, not from the composer, which must learn what the user asked of it. */
export function keepCriteriaOf(rerun: Run): void {
  const draft = draftOf(rerun);
  const criteria = [...new Set([...rerun.request.criteria, ...draft.get().criteria])].slice(0, MAX_CRITERIA);
  draft.set({ ...draft.get(), criteria });
}

/** With a question to complete before sending. What was being typed stays above it. */
export function withQuestion(draft: Draft, question: string): Draft {
  const typed = draft.question.trim();
  return typed.includes(question.trim())
    ? draft
    : { ...draft, question: typed ? `${typed}\n\n${question}` : question };
}

/** With a run's question to reword, and the documents and libraries that it was about. */
export function editing(draft: Draft, run: Run): Draft {
  const { documents, libraries } = settingsOf(run);
  const missing = documents.filter(({ id }) => draft.documents.every((kept) => kept.id !== id));
  return {
    ...withQuestion(draft, run.question),
    rerun_of: run.id,
    documents: [...draft.documents, ...missing],
    libraries: [...new Set([...draft.libraries, ...libraries])],
  };
}

function settingsOf({ request, documents }: Run): Draft {
  const { mode, criteria, grounding, plainness, depth, method, pack, rules, pipeline, max_cost_usd } =
    request;
  const maxCostUsd = max_cost_usd === null ? null : Number(max_cost_usd);
  return {
    question: "",
    // The composer asks questions, and a check takes none.
    mode: mode === "check" ? "auto" : mode,
    criteria,
    grounding,
    plainness,
    depth,
    method,
    pack,
    rules: rules ?? null,
    // The run also lists what it read in libraries, or recalled from its thread.
    documents: documents.filter(({ id }) => request.document_ids.includes(id)),
    libraries: request.library_ids ?? [],
    pipeline,
    maxCostUsd,
  };
}

export function requestOf({
  documents,
  libraries,
  maxCostUsd,
  pipeline,
  method,
  question,
  ...rest
}: Draft): RunRequest {
  const annotating = rest.mode === "annotation";
  return {
    ...rest,
    question: question.trim() || (annotating ? text[language.get()].annotate(documents[0]?.name ?? "") : ""),
    method: rest.depth === "dossier" ? method : null,
    pipeline: annotating ? pipeline : null,
    document_ids: documents.map(({ id }) => id),
    library_ids: annotating ? [] : libraries,
    max_cost_usd: maxCostUsd === null ? null : String(maxCostUsd),
    caution: caution.get(),
  };
}

/** The mode that will run, once the presence of documents has had its say. */
export function effectiveMode(
  { mode, documents, libraries = [] }: Pick<Draft, "mode" | "documents"> & Partial<Pick<Draft, "libraries">>,
  modes: readonly Pick<Schemas["ModeRange"], "mode" | "documents">[],
): Mode {
  const policy = modes.find((declared) => declared.mode === mode)?.documents;
  if (documents.length + libraries.length > 0) return policy === "switch" ? "analysis" : mode;
  return policy === "required" ? "verified" : mode;
}

/** Why the draft cannot be sent as it stands, if there is a reason. */
export function obstacleTo(draft: Draft, files: { uploading: number; refused: number }) {
  if (files.refused > 0) return "refused";
  if (files.uploading > 0) return "uploading";
  if (draft.question.length > MAX_QUESTION_CHARACTERS) return "tooLong";
  if (draft.mode !== "annotation") return undefined;
  if (draft.pipeline === null) return "pipeline";
  return draft.documents.length === 1 ? undefined : "oneDocument";
}
