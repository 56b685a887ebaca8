import { SearchX } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { Link, useLocation } from "react-router";
import { strings, useStrings } from "@/i18n";
import { Markdown } from "@/markdown";
import { Empty, Page, SearchField } from "@/ui";
import { chapters, mentions } from "./chapters";
import styles from "./GuidePage.module.css";
import { useReading } from "./useReading";

const text = strings({
  en: {
    title: "Guide",
    description: "How to ask, how to read what comes back, and what each setting does.",
    contents: "Contents",
    search: "Search the guide",
    nothing: "No chapter holds these words",
  },
  fr: {
    title: "Guide",
    description: "Comment demander, comment lire ce qui revient, et à quoi sert chaque réglage.",
    contents: "Sommaire",
    search: "Chercher dans le guide",
    nothing: "Aucun chapitre ne contient ces mots",
  },
});

export default function GuidePage() {
  const t = useStrings(text);
  const [words, setWords] = useState("");
  const all = useStrings(chapters);
  const shown = useMemo(() => all.filter((chapter) => mentions(chapter, words)), [all, words]);
  const reading = useReading(shown);
  const location = useLocation();
  useEffect(() => {
    const chapter = document.getElementById(location.hash.slice(1));
    chapter?.focus({ preventScroll: true });
    chapter?.scrollIntoView();
  }, [location]);
  return (
    <Page title={t.title} description={t.description}>
      <div className={styles.guide}>
        <nav aria-label={t.contents} className={`${styles.contents} screen-only`}>
          <SearchField label={t.search} value={words} onChange={setWords} />
          <ul role="list">
            {shown.map(({ id, title }) => (
              <li key={id}>
                <Link to={`#${id}`} aria-current={id === reading || undefined}>
                  {title}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
        <div className={styles.chapters}>
          {shown.length === 0 && <Empty title={t.nothing} icon={SearchX} />}
          {shown.map(({ id, title, body }) => (
            <section key={id} id={id} tabIndex={-1}>
              <h2>{title}</h2>
              <Markdown text={body} />
            </section>
          ))}
        </div>
      </div>
    </Page>
  );
}
