import { useState } from "react";
import type { Schemas } from "@/api";
import { common, strings, useStrings } from "@/i18n";
import { ConfirmDialog, toast } from "@/ui";
import { changeRights, deleteAccount, type Person, useAction } from "./queries";

/** Null deletes the account. */
const CHANGES = {
  approve: { status: "approved" },
  restore: { status: "approved" },
  suspend: { status: "suspended" },
  promote: { is_admin: true },
  demote: { is_admin: false },
  decline: null,
  delete: null,
} satisfies Record<string, Schemas["RightsChange"] | null>;

export type DecisionKind = keyof typeof CHANGES;

export const decisions = strings({
  en: {
    approve: { action: "Approve", effect: "This person can then ask questions, at the instance’s expense." },
    restore: {
      action: "Restore access",
      effect: "The account opens again, with its history, rights and keys.",
    },
    suspend: {
      action: "Suspend",
      effect: "Access ends at once, API keys included, and requests under way stop. Nothing is deleted.",
    },
    promote: {
      action: "Make administrator",
      effect: "This person can then change every setting and manage every other account, yours included.",
    },
    demote: {
      action: "Remove administrator rights",
      effect: "This person keeps their conversations, and loses the settings and the administration.",
    },
    decline: {
      action: "Decline the request",
      effect: "The request is deleted. The person can make another.",
    },
    delete: {
      action: "Delete the account",
      effect: "Its conversations, documents and keys go with it. This cannot be undone.",
    },
  },
  fr: {
    approve: {
      action: "Approuver",
      effect: "Cette personne pourra poser des questions, aux frais de l’instance.",
    },
    restore: {
      action: "Rétablir l’accès",
      effect: "Le compte rouvre, avec son historique, ses droits et ses clés.",
    },
    suspend: {
      action: "Suspendre",
      effect:
        "L’accès cesse aussitôt, clés d’API comprises, et les demandes en cours s’arrêtent. Rien n’est effacé.",
    },
    promote: {
      action: "Nommer administrateur",
      effect:
        "Cette personne pourra changer tous les réglages et gérer tous les autres comptes, dont le vôtre.",
    },
    demote: {
      action: "Retirer les droits d’administrateur",
      effect: "Cette personne garde ses conversations, et perd les réglages et l’administration.",
    },
    decline: {
      action: "Refuser la demande",
      effect: "La demande est effacée. La personne pourra en faire une autre.",
    },
    delete: {
      action: "Supprimer le compte",
      effect: "Ses conversations, ses documents et ses clés partent avec lui, sans retour possible.",
    },
  },
});

/** Says what a change to an account does before making it. */
export function Decision({
  kind,
  person,
  onClose,
}: {
  kind: DecisionKind;
  person: Person;
  onClose: () => void;
}) {
  const t = useStrings(common);
  const { action, effect } = useStrings(decisions)[kind];
  const [shown] = useState(person);
  const change = CHANGES[kind];
  const { mutate, error, isPending } = useAction<unknown>(
    () => (change ? changeRights(person.id, change) : deleteAccount(shown)),
    () => {
      toast(t.saved);
      onClose();
    },
  );
  return (
    <ConfirmDialog
      danger={!change || kind === "suspend"}
      title={action}
      confirmLabel={action}
      busy={isPending}
      error={error}
      onConfirm={() => mutate()}
      onClose={onClose}
    >
      <strong>{person.email}</strong>
      <p>{effect}</p>
    </ConfirmDialog>
  );
}
