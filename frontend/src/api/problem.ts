import { language, strings } from "@/i18n";

const text = strings({
  en: {
    unreachable: "The server cannot be reached. Check your connection, then try again.",
    timeout: "The server did not answer in time. Try again.",
    unexplained: (status: number) => `The server answered with an error (HTTP ${status}). Try again shortly.`,
  },
  fr: {
    unreachable: "Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.",
    timeout: "Le serveur n’a pas répondu à temps. Réessayez.",
    unexplained: (status) => `Le serveur a renvoyé une erreur (HTTP ${status}). Réessayez dans un instant.`,
  },
});

type FieldError = Record<"field" | "message", string>;

/** A failed request. `message` is in the reader's language; `status` is 0 when no answer came. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  /** What is wrong with each refused field, by its dotted path in the request. */
  readonly fields: readonly FieldError[];

  constructor(status: number, code: string, message: string, fields: readonly FieldError[] = []) {
    super(message);
    this.status = status;
    this.code = code;
    this.fields = fields;
  }

  /** Whether the same request may succeed a moment later. */
  get transient(): boolean {
    return this.code === "unreachable" || [502, 503, 504].includes(this.status);
  }
}

/** Reads the gateway's problem document. A proxy's error page has none, and is told by its status. */
export function refusal(status: number, body: unknown): ApiError {
  const { code, detail, errors } = (typeof body === "object" ? (body ?? {}) : {}) as Record<string, unknown>;
  const message = typeof detail === "string" ? detail : text[language.get()].unexplained(status);
  const fields = Array.isArray(errors) ? (errors as FieldError[]) : [];
  return new ApiError(status, typeof code === "string" ? code : "unexplained", message, fields);
}

export function noAnswer(code: "unreachable" | "timeout"): ApiError {
  return new ApiError(0, code, text[language.get()][code]);
}
