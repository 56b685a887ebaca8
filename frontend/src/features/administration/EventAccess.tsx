import { useState } from "react";
import type { Schemas } from "@/api";
import { faultAt, unplaced } from "@/forms";
import { common, strings, useStrings } from "@/i18n";
import {
  Dialog,
  DialogButtons,
  ErrorMessage,
  Form,
  Loaded,
  NumberField,
  Switch,
  TextField,
  toast,
} from "@/ui";
import { changeRights, type Person, saveEventSettings, useAction, useEventSettings } from "./queries";
import { text as shared } from "./strings";

const TOPIC = String.raw`[A-Za-z0-9][A-Za-z0-9._\-]{0,248}`;

const text = strings({
  en: {
    enabled: "Accept questions published on Kafka",
    enabledHint: "Whoever can write to the instance’s topic of questions can then ask as this account.",
    topic: "Topic for its answers",
    sharedTopic: "The shared topic",
    topicHint: "Letters, digits, dots, dashes and underscores. It is created if need be.",
    limit: "Daily limit ($)",
    none: "None",
    limitHint: "The account’s daily budget, in the app too. Counted from midnight UTC.",
  },
  fr: {
    enabled: "Accepter les questions publiées sur Kafka",
    enabledHint: "Quiconque peut écrire dans le topic des questions pourra interroger au nom de ce compte.",
    topic: "Topic de ses réponses",
    sharedTopic: "Le topic commun",
    topicHint: "Lettres, chiffres, points, tirets et tirets bas. Il est créé au besoin.",
    limit: "Plafond quotidien ($)",
    none: "Aucun",
    limitHint: "Le budget quotidien du compte, dans l’application aussi. Compté depuis minuit UTC.",
  },
});

interface EventAccessProps {
  person: Person;
  onClose: () => void;
}

export function EventAccess({ person, onClose }: EventAccessProps) {
  return (
    <Dialog title={useStrings(shared).eventAccess} description={person.email} onClose={onClose}>
      <Loaded query={useEventSettings(person.id)}>
        {(saved) => <EventForm person={person} saved={saved} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}

function EventForm({
  person,
  saved,
  onClose,
}: EventAccessProps & { saved: Schemas["EventSettings-Output"] }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const [enabled, setEnabled] = useState(person.events_enabled);
  const [topic, setTopic] = useState(saved.answer_topic ?? "");
  const [limit, setLimit] = useState(saved.daily_limit_usd === null ? null : Number(saved.daily_limit_usd));
  const save = async () => {
    // Access closes before anything can fail, and opens only once its limit is in place.
    if (!enabled) await changeRights(person.id, { events_enabled: false });
    await saveEventSettings(person.id, { answer_topic: topic || null, daily_limit_usd: limit });
    if (enabled) await changeRights(person.id, { events_enabled: true });
  };
  const { mutate, error, isPending } = useAction(save, () => {
    toast(t.saved);
    onClose();
  });
  return (
    <Form onSubmit={mutate}>
      <Switch label={t.enabled} hint={t.enabledHint} checked={enabled} onChange={setEnabled} />
      <TextField
        label={t.topic}
        hint={t.topicHint}
        placeholder={t.sharedTopic}
        pattern={TOPIC}
        error={faultAt(error, "answer_topic")}
        value={topic}
        onChange={setTopic}
      />
      <NumberField
        label={t.limit}
        hint={t.limitHint}
        placeholder={t.none}
        min={0}
        step="any"
        error={faultAt(error, "daily_limit_usd")}
        value={limit}
        onChange={setLimit}
      />
      <ErrorMessage error={unplaced(error, "answer_topic", "daily_limit_usd")} />
      <DialogButtons busy={isPending} onCancel={onClose} />
    </Form>
  );
}
