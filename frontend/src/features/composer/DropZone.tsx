import { FileUp } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useStrings } from "@/i18n";
import { Empty } from "@/ui";
import styles from "./Composer.module.css";
import { text } from "./strings";

/** The whole window takes files: one dropped beside a small target would replace the page. */
export function DropZone({ onFiles }: { onFiles: (files: File[]) => void }) {
  const t = useStrings(text);
  const [depth, setDepth] = useState(0);
  const follow = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "dragenter") setDepth((entered) => entered + 1);
    if (event.type === "dragleave") setDepth((entered) => Math.max(entered - 1, 0));
    if (event.type === "drop") {
      setDepth(0);
      onFiles([...event.dataTransfer.files]);
    }
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => follow(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  if (depth === 0) return null;
  return (
    <div className={styles.dropZone}>
      <Empty icon={FileUp} title={t.drop}>
        {t.formats}
      </Empty>
    </div>
  );
}
