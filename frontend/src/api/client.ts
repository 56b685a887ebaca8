import createClient from "openapi-fetch";
import { language } from "@/i18n";
import { ApiError, noAnswer, refusal } from "./problem";
import type { components, paths } from "./schema";

export type Schemas = components["schemas"];

function commonHeaders(): [string, string][] {
  return [
    ["X-Conclave-CSRF", "1"],
    ["Accept-Language", language.get()],
  ];
}

const versions = new Map<string, string>();

/** Makes a save fail, rather than erase another's, if what was last read at `path` has changed since. */
export function ifUnchanged(path: string): Record<string, string> {
  const version = versions.get(path);
  return version ? { "If-Match": version } : {};
}

/** Options for the query behind a form: a silent second read would hide that somebody else has saved. */
export const AS_OPENED = { refetchOnWindowFocus: false, refetchOnReconnect: false };

async function send(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname;
  const saving =
    request.method === "PUT" && !request.headers.has("If-Match") ? Object.entries(ifUnchanged(path)) : [];
  for (const [name, value] of [...commonHeaders(), ...saving]) request.headers.set(name, value);
  try {
    const response = await fetch(request);
    const version = response.headers.get("ETag");
    if (version) versions.set(path, version);
    return response;
  } catch (error) {
    if (!request.signal.aborted) throw noAnswer("unreachable");
    throw error instanceof DOMException && error.name === "TimeoutError" ? noAnswer("timeout") : error;
  }
}

export const api = createClient<paths>({ fetch: send });

/** The body of a reply, or an `ApiError`: `await unwrap(api.GET("/api/v1/me"))`. */
export async function unwrap<T>(
  call: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call;
  if (!response.ok) throw refusal(response.status, error);
  return data as T;
}

/** A reply that is not JSON, such as a file or a stream. */
export async function fetchRaw(url: string, init?: RequestInit): Promise<Response> {
  const response = await send(new Request(url, init));
  if (!response.ok) throw refusal(response.status, await response.json().catch(() => null));
  return response;
}

/** Saves a file that the API serves. Unlike a plain link, it throws when the server refuses. */
export async function download(url: string): Promise<void> {
  const response = await fetchRaw(url);
  saveFile(await response.blob(), fileName(response.headers.get("Content-Disposition")) ?? "conclave");
}

export function saveFile(content: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function fileName(disposition: string | null): string | undefined {
  const encoded = disposition?.match(/filename\*=utf-8''([^;]+)/i)?.[1];
  return encoded ? decodeURIComponent(encoded) : disposition?.match(/filename="?([^";]+)/i)?.[1];
}

interface UploadOptions {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** Posts one multipart `file`. It goes by XMLHttpRequest because `fetch` reports no upload progress. */
export function upload<T>(url: string, file: File, { signal, onProgress }: UploadOptions = {}): Promise<T> {
  return new Promise((resolve, reject: (error: ApiError | DOMException) => void) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.responseType = "json";
    for (const [name, value] of commonHeaders()) request.setRequestHeader(name, value);
    request.upload.onprogress = (event) => onProgress?.(event.loaded / event.total);
    request.onerror = () => reject(noAnswer("unreachable"));
    request.onabort = () => reject(new DOMException("Upload cancelled", "AbortError"));
    request.onload = () =>
      request.status < 300 ? resolve(request.response) : reject(refusal(request.status, request.response));
    signal?.addEventListener("abort", () => request.abort());
    const form = new FormData();
    form.append("file", file);
    request.send(form);
  });
}
