import { Check, TriangleAlert } from "lucide-react";
import { strings, useStrings } from "@/i18n";
import { Badge, Callout, Muted, Row, Stack, type Tone } from "@/ui";
import type { CitationCheck } from "./checks";

const text = strings({
  en: {
    reviewer: "Reviewer",
    none: "No reviewer has judged this sentence as it now stands.",
    missing: "Not found in what is cited",
    support: {
      supported: "Supported",
      partial: "Partly supported",
      contradicted: "Contradicted",
      absent: "Absent from the source",
    },
  },
  fr: {
    reviewer: "Relecteur",
    none: "Aucun relecteur n’a jugé cette phrase dans sa forme actuelle.",
    missing: "Introuvable dans ce qui est cité",
    support: {
      supported: "Étayé",
      partial: "Partiellement étayé",
      contradicted: "Contredit",
      absent: "Absent de la source",
    },
  },
});

const TONES = {
  supported: "success",
  partial: "warning",
  contradicted: "danger",
  absent: "danger",
} satisfies Record<string, Tone>;

export function Support({ check: { support, comment, missing } }: { check: CitationCheck }) {
  const t = useStrings(text);
  return (
    <Stack gap={2}>
      {support ? (
        <Row>
          <Muted small>{t.reviewer}</Muted>
          <Badge tone={TONES[support]} icon={support === "supported" ? Check : TriangleAlert}>
            {t.support[support]}
          </Badge>
        </Row>
      ) : (
        <Muted small>{t.none}</Muted>
      )}
      {comment && <Muted small>{comment}</Muted>}
      {missing.length > 0 && (
        <Callout tone="warning" title={t.missing}>
          {missing.join(" · ")}
        </Callout>
      )}
    </Stack>
  );
}
