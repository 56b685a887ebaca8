import { strings, useFormat, useStrings } from "@/i18n";
import { Callout, CodeBlock, Muted, Stack } from "@/ui";

const text = strings({
  en: {
    works: "The connection works",
    latency: (time: string) => `Answered in ${time}`,
    cost: (amount: string) => `cost: ${amount}`,
    raw: "Raw reply",
    blank: "The reply holds no text: a reasoning model can spend the test’s few tokens on thought.",
  },
  fr: {
    works: "La connexion fonctionne",
    latency: (time) => `Réponse en ${time}`,
    cost: (amount) => `coût : ${amount}`,
    raw: "Réponse brute",
    blank:
      "La réponse est sans texte : un modèle de raisonnement peut épuiser les quelques jetons du test à réfléchir.",
  },
});

interface TestResultProps {
  result: { latency_ms: number; cost_usd: string | null; raw_reply: string };
  detail?: string;
}

export function TestResult({ result, detail }: TestResultProps) {
  const t = useStrings(text);
  const format = useFormat();
  const facts = [
    t.latency(format.duration(result.latency_ms)),
    t.cost(format.money(result.cost_usd)),
    detail,
  ];
  return (
    <Stack gap={2}>
      <Callout tone="success" role="status" title={t.works}>
        {facts.filter(Boolean).join(" · ")}
      </Callout>
      <Muted small>{result.raw_reply ? t.raw : t.blank}</Muted>
      {result.raw_reply && <CodeBlock label={t.raw}>{result.raw_reply}</CodeBlock>}
    </Stack>
  );
}
