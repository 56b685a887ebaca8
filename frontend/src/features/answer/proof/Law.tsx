import type { Schemas } from "@/api";
import { useFormat, useMessage, useStrings } from "@/i18n";
import { ExternalLink } from "@/markdown";
import { Badge, Disclosure, Muted, Quote, Row, Stack } from "@/ui";
import { Part } from "../Part";
import { LAW_LOOKS } from "./looks";
import styles from "./proof.module.css";
import { text } from "./strings";

export type LegalReference = Schemas["LegalReference"];

/** In a list of articles, or after "the same code", the words alone do not name the code. */
export function nameOf({ text: words, code }: LegalReference): string {
  const name = words.replaceAll("**", "");
  return code && !name.toLowerCase().includes(code.toLowerCase()) ? `${name} (${code})` : name;
}

export function LawDetail({ reference }: { reference: LegalReference }) {
  return (
    <Stack gap={3}>
      <Heading reference={reference} />
      {reference.official_text && <OfficialText words={reference.official_text} />}
    </Stack>
  );
}

/** Each reference of the answer, once. */
export function LawList({ references }: { references: readonly LegalReference[] }) {
  const t = useStrings(text);
  const identity = (each: LegalReference) =>
    [each.kind, each.code, each.number ?? each.text, each.date, each.status].join();
  const distinct = references.filter(
    (each, position) => references.findIndex((other) => identity(other) === identity(each)) === position,
  );
  if (distinct.length === 0) return null;
  return (
    <Part title={t.law}>
      <ul role="list" className={styles.laws}>
        {distinct.map((reference) => (
          <li key={reference.start}>
            <Heading reference={reference} />
            {reference.official_text && (
              <Disclosure summary={<Muted small>{t.officialText}</Muted>}>
                <OfficialText words={reference.official_text} />
              </Disclosure>
            )}
          </li>
        ))}
      </ul>
    </Part>
  );
}

function Heading({ reference }: { reference: LegalReference }) {
  const t = useStrings(text);
  const format = useFormat();
  const message = useMessage();
  const { status, url, version_date: version, authority, reason } = reference;
  const namedInReason = reason?.code.endsWith("local_copy");
  const facts = [
    version && t.version(format.date(version)),
    !namedInReason && authority,
    reason && message(reason),
  ];
  return (
    <div>
      <Row>
        <span className={styles.lawName}>
          <ExternalLink href={url ?? ""}>{nameOf(reference)}</ExternalLink>
        </span>
        <Badge {...LAW_LOOKS[status]}>{t.status[status]}</Badge>
      </Row>
      <Muted small>{facts.filter(Boolean).join(" · ")}</Muted>
    </div>
  );
}

function OfficialText({ words }: { words: string }) {
  const t = useStrings(text);
  return (
    <div className={styles.officialText} role="group" aria-label={t.officialText} tabIndex={0}>
      <Quote>{words}</Quote>
    </div>
  );
}
