import { type Account, LANGUAGE_NAMES, preferenceText, theme } from "@/app";
import { LaunchPreference } from "@/features/composer/LaunchPreference";
import { usePacks } from "@/features/composer/queries";
import { NameField } from "@/features/sign-in/Fields";
import { DomainsField, SaveBar, unplaced, useEdits } from "@/forms";
import { common, language, strings, useLanguage, useStrings } from "@/i18n";
import { useRemembered } from "@/lib/remembered";
import { ErrorMessage, Form, optionsOf, Row, Section, Segmented, Select, TextArea, toast } from "@/ui";
import { useSavePreferences } from "./queries";

const MAX_BLOCKED_DOMAINS = 500;
const MAX_INSTRUCTIONS_CHARACTERS = 4000;

const text = strings({
  en: {
    profile: "Profile and questions",
    instructions: "Standing instructions",
    instructionsHint:
      "Who you are and how you want answers. They go with each of your questions, and cannot lift the rules on sources.",
    pack: "Default domain pack",
    packHint: "Each new question starts with it. The composer lets you pick another.",
    blocked: "Sites never to use as sources",
    blockedHint:
      "For your questions only, on top of those that the instance blocks. Subdomains are included.",
    display: "Display and sending",
    displayLead: "Applied at once, and kept in this browser.",
  },
  fr: {
    profile: "Profil et questions",
    instructions: "Consignes permanentes",
    instructionsHint:
      "Qui vous êtes et comment vous voulez les réponses. Elles accompagnent chacune de vos questions, sans pouvoir lever les règles sur les sources.",
    pack: "Pack de domaine par défaut",
    packHint: "Chaque nouvelle question part de lui. La zone de saisie permet d’en prendre un autre.",
    blocked: "Sites à ne jamais prendre pour sources",
    blockedHint:
      "Pour vos seules questions, en plus de ceux que bloque l’instance. Les sous-domaines sont compris.",
    display: "Affichage et envoi",
    displayLead: "Appliqué aussitôt, et gardé dans ce navigateur.",
  },
});

export function Preferences({ account }: { account: Account }) {
  const { name, instructions, default_pack, blocked_domains } = account;
  const t = { ...useStrings(common), ...useStrings(text) };
  const packs = usePacks();
  const edits = useEdits("preferences", { name, instructions, default_pack, blocked_domains });
  const saving = useSavePreferences();
  const saved = () => {
    edits.discard();
    toast(t.saved);
  };
  const choices = packs.data ?? [{ id: default_pack, name: default_pack }];
  return (
    <>
      <Section card title={t.profile}>
        <Form onSubmit={() => saving.mutate(edits.value, { onSuccess: saved })}>
          <NameField {...edits.bind("name")} />
          <TextArea
            label={t.instructions}
            hint={t.instructionsHint}
            maxLength={MAX_INSTRUCTIONS_CHARACTERS}
            {...edits.bind("instructions")}
          />
          <Select
            label={t.pack}
            hint={t.packHint}
            error={packs.error?.message}
            options={choices.map((pack) => ({ value: pack.id, label: pack.name }))}
            {...edits.bind("default_pack")}
          />
          <DomainsField
            label={t.blocked}
            hint={t.blockedHint}
            max={MAX_BLOCKED_DOMAINS}
            field="blocked_domains"
            saving={saving}
            {...edits.bind("blocked_domains")}
          />
          <ErrorMessage error={unplaced(saving.error, "blocked_domains")} />
          <SaveBar edits={edits} saving={saving} />
        </Form>
      </Section>
      <Display />
    </>
  );
}

function Display() {
  const t = { ...useStrings(preferenceText), ...useStrings(text) };
  const [shade, setShade] = useRemembered(theme);
  return (
    <Section card title={t.display} description={t.displayLead}>
      <Row gap={5}>
        <Segmented
          label={t.language}
          value={useLanguage()}
          options={optionsOf(LANGUAGE_NAMES)}
          onChange={language.set}
        />
        <Segmented label={t.theme} value={shade} options={optionsOf(t.themes)} onChange={setShade} />
      </Row>
      <LaunchPreference />
    </Section>
  );
}
