import { ChevronLeft, ChevronRight, ScanSearch } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import { DocumentViewer } from "@/features/documents/DocumentViewer";
import type { Run } from "@/features/runs/queries";
import { useStrings } from "@/i18n";
import { useMediaQuery } from "@/lib/hooks";
import { AnchoredPopover, Button, Muted, Row, Stack } from "@/ui";
import { Finding } from "./Finding";
import { LawDetail, nameOf } from "./Law";
import { MOVERS } from "./Markers";
import { type OpenedPage, Passages } from "./Passages";
import { Inspection, isFlagged, type Point, step } from "./points";
import styles from "./proof.module.css";
import { text } from "./strings";

const KEYS: Record<string, 1 | -1 | undefined> = { ArrowRight: 1, j: 1, ArrowLeft: -1, k: -1 };

interface InspectorProps {
  run: Run;
  points: readonly Point[];
  /** Offers to go through the flagged points. */
  tour?: boolean;
  children: ReactNode;
}

/** Holds the one popover in which the markers of a text open, and moves it from point to point. */
export function Inspector({ run, points, tour, children }: InspectorProps) {
  const t = useStrings(text);
  const [opened, setOpened] = useState<{ point: Point; anchor: HTMLElement }>();
  const [page, setPage] = useState<OpenedPage>();
  const textFirst = useMediaQuery("(max-width: 32rem)");
  const inspection = useMemo(() => {
    const open = (point: Point) => {
      const anchor = document.getElementById(point.id);
      if (anchor) setOpened({ point, anchor });
    };
    return { openId: opened?.point.id, open };
  }, [opened]);
  const point = opened?.point;
  const flagged = points.filter(isFlagged);
  const rank = flagged.findIndex(({ id }) => id === point?.id) + 1;
  const move = (by: 1 | -1) => {
    const next = step(points, point, by);
    if (!next) return;
    document.getElementById(next.id)?.scrollIntoView({ block: "center", inline: "nearest" });
    inspection.open(next);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const by = KEYS[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    move(by);
  };
  const openPage = (wanted: OpenedPage) => {
    opened?.anchor.focus();
    setOpened(undefined);
    setPage(wanted);
  };
  const start = tour && flagged.length > 0 && (
    <div className="screen-only">
      <Button data-point size="small" icon={ScanSearch} aria-haspopup="dialog" onClick={() => move(1)}>
        {t.toLook(flagged.length)}
      </Button>
    </div>
  );
  return (
    <Inspection value={inspection}>
      {!textFirst && start}
      {children}
      {textFirst && start}
      {opened && point && (
        <AnchoredPopover
          label={point.statement ? t.statement : t.reference(nameOf(point.reference))}
          anchor={opened.anchor}
          movers={MOVERS}
          onKeyDown={onKeyDown}
          onClose={() => setOpened(undefined)}
        >
          <Stack gap={3} aria-live="polite">
            {rank > 0 && flagged.length > 1 && (
              <Row gap={1} className={styles.stepper}>
                <Muted small>{t.position(rank, flagged.length)}</Muted>
                <Button
                  variant="ghost"
                  size="small"
                  icon={ChevronLeft}
                  aria-label={t.previous}
                  title={t.previous}
                  onClick={() => move(-1)}
                />
                <Button
                  variant="ghost"
                  size="small"
                  icon={ChevronRight}
                  aria-label={t.next}
                  title={t.next}
                  onClick={() => move(1)}
                />
              </Row>
            )}
            {point.statement ? (
              <>
                <Finding statement={point.statement} />
                <Passages run={run} statement={point.statement} onOpen={openPage} />
              </>
            ) : (
              <LawDetail reference={point.reference} />
            )}
          </Stack>
        </AnchoredPopover>
      )}
      {page && <DocumentViewer {...page} onClose={() => setPage(undefined)} />}
    </Inspection>
  );
}
