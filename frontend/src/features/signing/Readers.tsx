import { useState } from "react";
import { useStrings } from "@/i18n";
import { Button, CopyButton, Dialog, ErrorMessage, Form, Loaded, Muted, Row, Stack, TextField } from "@/ui";
import { useReaders } from "./queries";
import type { StepProps } from "./Signing";
import { text } from "./strings";

export default function Readers({ run, onClose }: StepProps) {
  const t = useStrings(text);
  const { list, add, withdraw } = useReaders(run.id);
  const [email, setEmail] = useState("");
  return (
    <Dialog title={t.share} description={t.sharing} onClose={onClose}>
      <Stack>
        <Form onSubmit={() => add.mutate(email, { onSuccess: () => setEmail("") })}>
          <Stack gap={2}>
            <TextField
              required
              type="email"
              label={t.email}
              value={email}
              error={add.error?.message}
              onChange={setEmail}
            />
            <Row justify="end">
              <Button type="submit" variant="primary" busy={add.isPending}>
                {t.share}
              </Button>
            </Row>
          </Stack>
        </Form>
        <Loaded query={list}>
          {(readers) =>
            readers.length > 0 && (
              <Stack gap={2}>
                {readers.map(({ id, name, email: address }) => (
                  <Row key={id} justify="space-between">
                    <span>
                      {name} <Muted>{address}</Muted>
                    </span>
                    <Button
                      size="small"
                      aria-label={t.withdrawFrom(address)}
                      onClick={() => withdraw.mutate(id)}
                    >
                      {t.withdraw}
                    </Button>
                  </Row>
                ))}
                <Row>
                  <CopyButton size="small" text={`${location.origin}/shared/${run.id}`}>
                    {t.link}
                  </CopyButton>
                  <Muted small>{t.linkNote}</Muted>
                </Row>
              </Stack>
            )
          }
        </Loaded>
        <ErrorMessage error={withdraw.error} />
      </Stack>
    </Dialog>
  );
}
