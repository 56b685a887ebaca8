import { useEffect, useRef } from "react";
import styles from "./Markdown.module.css";

/** Shows the TeX source until KaTeX has loaded, and in amber for good if it cannot draw it. */
export function Formula({ tex, display }: { tex: string; display: boolean }) {
  const holder = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const target = holder.current;
    if (!target) return;
    let current = true;
    target.textContent = tex;
    import("./typeset")
      .then(({ typeset }) => current && typeset(target, tex, display))
      .catch(() => target.classList.add("katex-error"));
    return () => {
      current = false;
    };
  }, [tex, display]);
  return (
    <span ref={holder} className={display ? styles.formula : undefined} tabIndex={display ? 0 : undefined} />
  );
}
