import { Award } from "lucide-react";
import { strings, useStrings } from "@/i18n";
import { Button, Callout, toast, toastError } from "@/ui";
import { useAssign, useReviewers } from "./queries";
import ReviewerRecord from "./ReviewerRecord";

const text = strings({
  en: {
    best: (model: string) => `${model} is the best-measured reviewer`,
    assign: "Assign as reviewer",
    assigned: (model: string) => `${model} is now the reviewer`,
    builder: "It is also the builder, so it would review its own drafts. Give that role to another model.",
  },
  fr: {
    best: (model) => `${model} est le relecteur le mieux mesuré`,
    assign: "Attribuer le rôle de relecteur",
    assigned: (model) => `${model} est désormais le relecteur`,
    builder:
      "C’est aussi le bâtisseur : il relirait ses propres brouillons. Confiez ce rôle à un autre modèle.",
  },
});

/** Offers the best-measured reviewer, unless there is none or it already has the role. */
export default function BestReviewer() {
  const t = useStrings(text);
  const { data } = useReviewers();
  const assign = useAssign();
  const best = data?.best;
  if (!best || best === data.assigned) return null;
  const choose = () => assign.mutate(best, { onSuccess: () => toast(t.assigned(best)), onError: toastError });
  return (
    <Callout
      title={t.best(best)}
      action={
        <Button variant="primary" size="small" icon={Award} busy={assign.isPending} onClick={choose}>
          {t.assign}
        </Button>
      }
    >
      <ReviewerRecord model={best} />
      {best === data.builder && <p>{t.builder}</p>}
    </Callout>
  );
}
