import { useState } from "react";
import { ModelTest } from "@/features/settings/models/ModelTest";
import { usePrices } from "@/features/settings/models/prices";
import { type Model, useSwitchModels } from "@/features/settings/models/queries";
import { useStrings } from "@/i18n";
import { Button, Card, Checkbox, ErrorMessage, LinkButton, Loaded, Muted, Row, Stack } from "@/ui";
import { useStarter } from "./queries";
import { text } from "./strings";

const MODELS_FOR_A_DEBATE = 3;
const MODELS_SHOWN = 6;

export function Proposal() {
  return <Loaded query={useStarter()}>{({ models }) => <Choice models={models} />}</Loaded>;
}

function Choice({ models }: { models: Model[] }) {
  const t = useStrings(text);
  const prices = usePrices();
  const [declined, setDeclined] = useState<string[]>([]);
  const { mutate, error, isPending } = useSwitchModels();
  const ids = models.map(({ id }) => id).filter((id) => !declined.includes(id));
  return (
    <>
      <Muted>{models.length > 0 ? t.proposal : t.nothing}</Muted>
      <Card hidden={models.length === 0}>
        <Stack gap={3}>
          {models.map((model) => (
            <Checkbox
              key={model.id}
              label={model.name}
              hint={prices(model)}
              checked={ids.includes(model.id)}
              onChange={(kept) =>
                setDeclined(kept ? declined.filter((id) => id !== model.id) : [...declined, model.id])
              }
            />
          ))}
        </Stack>
      </Card>
      <ErrorMessage error={error} />
      <Row>
        <Button
          variant="primary"
          disabled={ids.length === 0}
          busy={isPending}
          onClick={() => mutate({ ids, active: true })}
        >
          {t.activate(ids.length)}
        </Button>
        <LinkButton variant="ghost" to="/settings/models">
          {t.browse}
        </LinkButton>
      </Row>
    </>
  );
}

export function ActiveModels({ models }: { models: Model[] }) {
  const t = useStrings(text);
  return (
    <>
      <Muted role="status">
        {t.active(models.length)} {models.length < MODELS_FOR_A_DEBATE && t.few}
      </Muted>
      <Card>
        {models.slice(0, MODELS_SHOWN).map(({ id, name }) => (
          <Row key={id} justify="space-between">
            {name}
            <ModelTest model={id} />
          </Row>
        ))}
      </Card>
      <Row>
        <LinkButton size="small" to="/settings/models">
          {t.browse}
        </LinkButton>
      </Row>
    </>
  );
}
