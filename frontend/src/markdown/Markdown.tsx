import clsx from "clsx";
import { memo, useDeferredValue, useState } from "react";
import styles from "./Markdown.module.css";
import { type Options, render } from "./nodes";
import { type Node, parse } from "./parse";
import { fitted } from "./spans";

const NO_OPTIONS: Options = {};

interface MarkdownProps {
  text: string;
  /** Smaller and in the interface's typeface, for text inside a panel or a list. */
  compact?: boolean;
  /** Keep it the same object from one render to the next, or every block is drawn again. */
  options?: Options;
}

/** Untrusted Markdown, as React nodes: it can hold no HTML, no script and no image. */
export function Markdown({ text, compact, options = NO_OPTIONS }: MarkdownProps) {
  const wanted = useDeferredValue(text);
  const [last, setLast] = useState(() => ({ wanted, parsed: parse(wanted) }));
  if (last.wanted !== wanted) setLast({ wanted, parsed: parse(wanted, last.parsed) });
  return (
    <div className={clsx(styles.prose, compact && styles.compact)}>
      {last.parsed.blocks.map((block, position) => (
        <Block key={position} block={block} options={options} />
      ))}
    </div>
  );
}

const Block = memo(function Block({ block, options }: { block: Node; options: Options }) {
  return render(block, options.spans ? { ...options, spans: fitted(options.spans, block) } : options);
});
