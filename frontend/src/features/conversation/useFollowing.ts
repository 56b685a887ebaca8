import { useCallback, useLayoutEffect, useRef, useState } from "react";

const NEAR_THE_END_PIXELS = 60;

/**
 * Keeps a growing draft's end in view until the reader scrolls up. A finished answer is shown from
 * its top instead, where the banner and the reservations are. The thread opens on `wantedTurn`, if any.
 */
export function useFollowing(latestId: string, running: boolean) {
  const scroller = useRef<HTMLDivElement>(null);
  const latestTurn = useRef<HTMLElement>(null);
  const following = useRef(true);
  const [openedOn] = useState(latestId);
  const [atEnd, setAtEnd] = useState(true);

  const toEnd = useCallback(() => {
    following.current = true;
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, []);

  const [wanted, wantedTurn] = useState<HTMLElement | null>(null);

  useLayoutEffect(toEnd, [latestId, toEnd]);

  useLayoutEffect(() => {
    if (!running && following.current && latestTurn.current) showStart(latestTurn.current);
  }, [latestId, running]);

  // Not when it gets the ref because a later run has begun.
  useLayoutEffect(() => {
    if (!wanted || latestId !== openedOn) return;
    following.current = false;
    showStart(wanted);
  }, [wanted, latestId, openedOn]);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild) return;
    let lastTop = element.scrollTop;
    const measure = () => {
      const left = element.scrollHeight - element.scrollTop - element.clientHeight;
      const near = left < NEAR_THE_END_PIXELS;
      // Growth also takes the end away: only a move upwards is the reader's own.
      if (near || element.scrollTop < lastTop) following.current = near;
      lastTop = element.scrollTop;
      setAtEnd(running ? near : left < element.clientHeight / 2);
    };
    const growth = new ResizeObserver(() => {
      if (running && following.current) toEnd();
      measure();
    });
    growth.observe(element.firstElementChild);
    element.addEventListener("scroll", measure);
    return () => {
      growth.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [running, toEnd]);

  return { scroller, latestTurn, wantedTurn, atEnd, toEnd };
}

/** A phone has no room for the question as well: the title recalls it, and it is one swipe away. */
function showStart(turn: HTMLElement): void {
  const answer = matchMedia("(max-width: 32rem)").matches && turn.querySelector("[data-answer-start]");
  (answer || turn).scrollIntoView();
}
