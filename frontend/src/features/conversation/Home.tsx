import type { ReactNode, Ref } from "react";
import { Slot } from "@/app";
import { strings, useStrings, vocabulary } from "@/i18n";
import { Logo, NavTabs, Row } from "@/ui";
import styles from "./Conversation.module.css";
import { text } from "./strings";
import { VisitCost } from "./VisitCost";

const choices = strings({
  en: { label: "What to do", ask: "Ask a question" },
  fr: { label: "Que faire", ask: "Poser une question" },
});

interface HomeProps {
  ref?: Ref<HTMLDivElement>;
  promise?: string;
  children: ReactNode;
}

/** The frame of the two ways to begin: with a question, or with a text of one's own. */
export function Home({ ref, promise, children }: HomeProps) {
  const t = useStrings(text);
  const { label, ask } = useStrings(choices);
  const links = [
    { to: "/", label: ask },
    { to: "/check", label: useStrings(vocabulary).mode.check },
  ];
  return (
    <div className={styles.welcome}>
      <div className={styles.corner}>
        <VisitCost />
      </div>
      <div ref={ref} className={styles.opening}>
        <div className={styles.headline}>
          <Logo size={40} />
          <h1>{t.headline}</h1>
          <p>{promise ?? t.promise}</p>
        </div>
        <Slot name="welcome" />
        <Row justify="center">
          <NavTabs label={label} links={links} />
        </Row>
        {children}
      </div>
    </div>
  );
}
