import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { api, unwrap } from "@/api";
import type { Account } from "@/app";
import { leave } from "@/features/sign-in/SignOut";
import { strings, useStrings } from "@/i18n";
import { Button, ConfirmDialog, Muted, Row, Section, toast } from "@/ui";

const text = strings({
  en: {
    history: {
      title: "Conversations and documents",
      lead: "Deletes every question, answer, model call and document of yours, and stops what is running. The account, its libraries, preferences and keys stay.",
      action: "Delete my history",
    },
    account: {
      title: "The whole account",
      lead: "Deletes your history, libraries, keys and preferences, and the account itself. The instance’s spend keeps the amounts, without your name.",
      action: "Delete my account",
    },
    sure: (action: string) => `${action}?`,
    final: "This cannot be undone. Export first any answer that you want to keep.",
    confirm: "Delete for good",
    erased: "Your history is deleted",
    admin: "An administrator’s account can only be deleted by another administrator.",
  },
  fr: {
    history: {
      title: "Conversations et documents",
      lead: "Efface toutes vos questions, réponses, appels de modèles et pièces jointes, et arrête ce qui est en cours. Le compte, ses bibliothèques, ses préférences et ses clés demeurent.",
      action: "Supprimer mon historique",
    },
    account: {
      title: "Le compte entier",
      lead: "Efface votre historique, vos bibliothèques, vos clés, vos préférences et le compte lui-même. La dépense de l’instance garde les montants, sans votre nom.",
      action: "Supprimer mon compte",
    },
    sure: (action) => `${action} ?`,
    final: "Aucun retour n’est possible. Exportez d’abord les réponses que vous voulez garder.",
    confirm: "Supprimer définitivement",
    erased: "Votre historique est supprimé",
    admin: "Seul un autre administrateur peut supprimer le compte d’un administrateur.",
  },
});

export function Erasure({ account }: { account: Account }) {
  const t = useStrings(text);
  const client = useQueryClient();
  const eraseHistory = async () => {
    await unwrap(api.DELETE("/api/v1/me/history"));
    await client.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== "me" });
    toast(t.erased);
  };
  const eraseAccount = () => unwrap(api.DELETE("/api/v1/me")).then(leave);
  return (
    <>
      <Irreversible {...t.history} erase={eraseHistory} />
      <Irreversible {...t.account} erase={eraseAccount} barred={account.is_admin ? t.admin : undefined} />
    </>
  );
}

interface IrreversibleProps {
  title: string;
  lead: string;
  action: string;
  /** Why it is not offered. */
  barred?: string;
  erase: () => Promise<void>;
}

function Irreversible({ title, lead, action, barred, erase }: IrreversibleProps) {
  const t = useStrings(text);
  const [asking, setAsking] = useState(false);
  const { mutate, error, isPending } = useMutation({ mutationFn: erase, onSuccess: () => setAsking(false) });
  return (
    <Section card title={title} description={lead}>
      <Row gap={3}>
        <Button icon={Trash2} disabled={barred !== undefined} onClick={() => setAsking(true)}>
          {action}
        </Button>
        {barred && <Muted small>{barred}</Muted>}
      </Row>
      {asking && (
        <ConfirmDialog
          danger
          title={t.sure(action)}
          confirmLabel={t.confirm}
          busy={isPending}
          error={error}
          onConfirm={() => mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{lead}</p>
          <strong>{t.final}</strong>
        </ConfirmDialog>
      )}
    </Section>
  );
}
