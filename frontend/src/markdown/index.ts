export { ExternalLink } from "./ExternalLink";
export { safeHref } from "./links";
export { Markdown } from "./Markdown";
export type { Options as MarkdownOptions } from "./nodes";
export type { Citation } from "./parse";
export type { Span } from "./spans";
export { TypedText } from "./TypedText";
