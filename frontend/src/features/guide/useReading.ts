import { useEffect, useState } from "react";
import type { Chapter } from "./chapters";

/** The id of the chapter that crosses a line near the top of the window. */
export function useReading(chapters: readonly Chapter[]): string | undefined {
  const [reading, setReading] = useState<string>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && setReading(target.id)),
      { rootMargin: "-24% 0px -75%" },
    );
    for (const { id } of chapters) {
      const section = document.getElementById(id);
      if (section) observer.observe(section);
    }
    return () => observer.disconnect();
  }, [chapters]);
  return reading;
}
