import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { common, useStrings } from "@/i18n";
import { Button, type ButtonProps } from "./Button";
import { toastError } from "./toast";

const CONFIRMATION_MS = 2000;

export function CopyButton({ text, children, ...button }: ButtonProps & { text: string }) {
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
async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  document.execCommand("copy");
}
