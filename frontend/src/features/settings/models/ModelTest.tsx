import { PlugZap } from "lucide-react";
import { useState } from "react";
import { useStrings } from "@/i18n";
import { Button, Dialog, ErrorMessage, Row, Stack } from "@/ui";
import { TestResult } from "../TestResult";
import { useModelTest } from "./queries";
import { text } from "./strings";

/** The test is charged, so the button says so first and calls nothing. */
export function ModelTest({ model }: { model: string }) {
  const t = useStrings(text);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" variant="ghost" aria-label={t.testOf(model)} onClick={() => setOpen(true)}>
        {t.test}
      </Button>
      {open && <TestDialog model={model} onClose={() => setOpen(false)} />}
    </>
  );
}

function TestDialog({ model, onClose }: { model: string; onClose: () => void }) {
  const t = useStrings(text);
  const { mutate, data, error, isPending } = useModelTest(model);
  return (
    <Dialog title={t.testOf(model)} description={t.testLead} onClose={onClose}>
      <Stack>
        {data && <TestResult result={data} />}
        <ErrorMessage error={error} />
        <Row justify="end">
          <Button variant="primary" icon={PlugZap} busy={isPending} onClick={() => mutate()}>
            {t.runTest}
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
