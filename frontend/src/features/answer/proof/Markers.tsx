import { type MouseEvent, type ReactNode, use } from "react";
import { safeHref, type Span } from "@/markdown";
import { nameOf } from "./Law";
import { LAW_LOOKS, VERDICT_LOOKS } from "./looks";
import { Inspection, isFlagged, type Point } from "./points";
import styles from "./proof.module.css";
import { useVerdictWording } from "./wording";

export const MOVERS = "[data-point]";

/** How a point shows in a text that begins at `shift`: its words are lined, and its marker follows them. */
export function spanOf(point: Point, shift: number): Span {
  return {
    start: point.start - shift,
    end: point.end - shift,
    wrap: (piece, whole) => {
      if (point.statement) return <Words point={point}>{piece}</Words>;
      return whole ? piece : <LawLink point={point}>{piece}</LawLink>;
    },
    after: <Marker point={point} />,
  };
}

function lookOf({ statement, reference }: Point) {
  return statement ? VERDICT_LOOKS[statement.verdict ?? "unchecked"] : LAW_LOOKS[reference.status];
}

/** A click on the words is a short cut for the mouse. The marker is the control that a keyboard reaches. */
function Words({ point, children }: { point: Point; children: ReactNode }) {
  const { openId, open } = use(Inspection);
  const inspect = ({ target, currentTarget }: MouseEvent) => {
    const onWords =
      target instanceof Element && currentTarget.contains(target) && !target.closest("a, button");
    if (onWords && getSelection()?.isCollapsed) open(point);
  };
  return (
    <span
      className={styles.words}
      data-verdict={point.statement?.verdict}
      data-tone={lookOf(point).tone}
      data-open={openId === point.id || undefined}
      onClick={inspect}
    >
      {children}
    </span>
  );
}

/** A plain click shows the status and the text. With a modifier key, it goes to the official page. */
function LawLink({ point, children }: { point: Point; children: ReactNode }) {
  const { open } = use(Inspection);
  const inspect = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(point);
  };
  const href = safeHref(point.reference?.url ?? "");
  return (
    <a
      data-point
      className={styles.lawLink}
      href={href}
      target="_blank"
      rel="noopener noreferrer nofollow"
      onClick={inspect}
    >
      {children}
    </a>
  );
}

function Marker({ point }: { point: Point }) {
  const t = useVerdictWording();
  const { openId, open } = use(Inspection);
  const { statement, reference } = point;
  const { tone, icon: Icon } = lookOf(point);
  const word = statement ? t.verdict[statement.verdict ?? "unchecked"] : t.status[reference.status];
  const flagged = isFlagged(point);
  return (
    <span className={styles.glued}>
      {"\u2060"}
      <button
        type="button"
        id={point.id}
        className={styles.marker}
        data-point
        data-tone={tone}
        data-flagged={flagged || undefined}
        title={word}
        aria-label={statement ? t.show(word) : `${t.reference(nameOf(reference))}, ${word}`}
        aria-haspopup="dialog"
        aria-expanded={openId === point.id}
        onClick={() => open(point)}
      >
        <Icon aria-hidden />
        {flagged && word}
      </button>
    </span>
  );
}
