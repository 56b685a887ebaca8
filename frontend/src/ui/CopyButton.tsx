import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { common, useStrings } from "@/i18n";
import { Button, type ButtonProps } from "./Button";
import { toastError } from "./toast";

const CONFIRMATION_MS = 2000;

type RichText = Record<"text/plain" | "text/html", string>;
type Copied = string | (() => Promise<RichText>);

export function CopyButton({ text, children, ...button }: ButtonProps & { text: Copied }) {
  const t = useStrings(common);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <Button
      icon={copied ? Check : Copy}
      onClick={() => copy(text).then(() => setCopied(true), toastError)}
      {...button}
    >
      <span aria-live="polite">{copied ? t.copied : (children ?? t.copy)}</span>
    </Button>
  );
}

/** Browsers keep `navigator.clipboard` from a page served over plain HTTP, as an intranet's may be. */
async function copy(text: Copied): Promise<void> {
  if (isSecureContext && typeof text === "string") return navigator.clipboard.writeText(text);
  if (isSecureContext && typeof text !== "string") {
    // Safari wants the item during the click, so it is given promises.
    const wanted = text();
    const blob = async (type: keyof RichText) => new Blob([(await wanted)[type]], { type });
    const item = new ClipboardItem({ "text/plain": blob("text/plain"), "text/html": blob("text/html") });
    return Promise.all([wanted, navigator.clipboard.write([item])]).then(() => undefined);
  }
  const forms = typeof text === "string" ? { "text/plain": text } : await text();
  const fill = (event: ClipboardEvent) => {
    for (const [type, content] of Object.entries(forms)) event.clipboardData?.setData(type, content);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  document.execCommand("copy");
}
