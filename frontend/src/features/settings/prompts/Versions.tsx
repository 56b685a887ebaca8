import { diffWordsWithSpace } from "diff";
import { useState } from "react";
import { useFormat, useStrings } from "@/i18n";
import {
  Badge,
  Button,
  CodeBlock,
  type Column,
  Dialog,
  Diff,
  Facts,
  Row,
  Section,
  Stack,
  Table,
  Tabs,
} from "@/ui";
import type { Version } from "./queries";
import { text } from "./strings";

/** Past this, the two texts are shown whole. */
const DIFF_MS = 300;

interface VersionsProps {
  versions: Version[];
  active: Version;
  onReuse: (version: Version) => void;
}

export function Versions({ versions, active, onReuse }: VersionsProps) {
  const t = useStrings(text);
  const format = useFormat();
  const [shown, setShown] = useState<Version>();
  const action = (row: Version) =>
    row.active ? (
      <Badge tone="success">{t.active}</Badge>
    ) : (
      <Button size="small" aria-label={t.viewVersion(row.version)} onClick={() => setShown(row)}>
        {t.view}
      </Button>
    );
  const columns: Column<Version>[] = [
    {
      key: "version",
      header: t.versionHeader,
      cell: (row) => `${row.version} · ${t.versionOrigin[row.origin]}`,
    },
    { key: "date", header: t.date, cell: (row) => format.dateTime(row.created_at) },
    {
      key: "fingerprint",
      header: t.fingerprint,
      optional: true,
      cell: (row) => <code>{row.fingerprint}</code>,
    },
    { key: "action", header: t.view, hideHeader: true, numeric: true, cell: action },
  ];
  const reuse = (version: Version) => {
    setShown(undefined);
    onReuse(version);
  };
  return (
    <Section title={t.versions}>
      <Table label={t.versions} columns={columns} rows={versions} rowKey={(row) => String(row.version)} />
      {shown && (
        <Dialog size="large" title={t.version(shown.version)} onClose={() => setShown(undefined)}>
          <Stack>
            <Facts
              rows={[
                [t.fingerprint, <code>{shown.fingerprint}</code>],
                [t.temperature, shown.temperature === null ? t.unset : format.number(shown.temperature)],
              ]}
            />
            <Tabs
              label={t.version(shown.version)}
              tabs={[
                {
                  value: "changes",
                  label: t.differences,
                  content: <Changes from={active.body} to={shown.body} />,
                },
                { value: "text", label: t.body, content: <CodeBlock label={t.body}>{shown.body}</CodeBlock> },
              ]}
            />
            <Row justify="end">
              <Button variant="primary" onClick={() => reuse(shown)}>
                {t.reuse}
              </Button>
            </Row>
          </Stack>
        </Dialog>
      )}
    </Section>
  );
}

function Changes({ from, to }: { from: string; to: string }) {
  const t = useStrings(text);
  const changes = diffWordsWithSpace(from, to, { timeout: DIFF_MS }) ?? [
    { value: from, added: false, removed: true },
    { value: to, added: true, removed: false },
  ];
  return <Diff changes={changes} removedLabel={t.onlyActive} addedLabel={t.onlyHere} font="mono" />;
}
