import { RotateCw, ThumbsDown, ThumbsUp } from "lucide-react";
import { useState } from "react";
import { offersOf } from "@/features/composer/offered";
import { useModes } from "@/features/composer/queries";
import type { Run, RunRequest } from "@/features/runs/queries";
import { useMessage, useStrings } from "@/i18n";
import {
  Button,
  Callout,
  Dialog,
  ErrorMessage,
  IconButton,
  optionsOf,
  RadioList,
  Row,
  Stack,
  TextArea,
  toast,
  toastError,
} from "@/ui";
import styles from "./Answer.module.css";
import { useFeedback, useGiveFeedback } from "./queries";
import { text } from "./strings";

const MAX_COMMENT_CHARACTERS = 2000;

interface FeedbackProps {
  run: Run;
  onRerun: (request: RunRequest) => void;
}

export function Feedback({ run, onRerun }: FeedbackProps) {
  const t = useStrings(text);
  const rating = useFeedback(run.id).data?.rating;
  const give = useGiveFeedback(run.id);
  const [complaining, setComplaining] = useState(false);
  return (
    <Row gap={1} className={styles.thumbs}>
      <IconButton
        icon={ThumbsUp}
        size="small"
        label={t.up}
        aria-pressed={rating === "up"}
        onClick={() => give.mutate(rating === "up" ? null : { rating: "up" }, { onError: toastError })}
      />
      <IconButton
        icon={ThumbsDown}
        size="small"
        label={t.down}
        aria-pressed={rating === "down"}
        onClick={() =>
          rating === "down" ? give.mutate(null, { onError: toastError }) : setComplaining(true)
        }
      />
      {complaining && <Complaint run={run} onRerun={onRerun} onClose={() => setComplaining(false)} />}
    </Row>
  );
}

function Complaint({ run, onRerun, onClose }: FeedbackProps & { onClose: () => void }) {
  const t = useStrings(text);
  const message = useMessage();
  const [reason, setReason] = useState<keyof typeof t.reasons | null>(null);
  const [comment, setComment] = useState("");
  const give = useGiveFeedback(run.id);
  const rerunnable = offersOf(run.mode, useModes())("criteria");
  const explained = reason !== null || comment.trim() !== "";
  const send = (again: boolean) =>
    give.mutate(
      { rating: "down", reason, comment },
      {
        onSuccess: (saved) => {
          if (again && saved?.rerun_refused) return;
          onClose();
          if (again && saved?.rerun) onRerun(saved.rerun);
          else toast(t.thanks);
        },
      },
    );
  return (
    <Dialog title={t.wrong} onClose={onClose}>
      <Stack>
        <RadioList label={t.reason} value={reason} options={optionsOf(t.reasons)} onChange={setReason} />
        <TextArea
          label={t.comment}
          hint={rerunnable ? t.commentHint : undefined}
          rows={3}
          maxLength={MAX_COMMENT_CHARACTERS}
          value={comment}
          onChange={setComment}
        />
        <ErrorMessage error={give.error} />
        {give.data?.rerun_refused && (
          <Callout tone="warning" role="alert">
            {message(give.data.rerun_refused)}
          </Callout>
        )}
        <Row justify="end">
          <Button disabled={give.isPending} onClick={() => send(false)}>
            {t.sendOnly}
          </Button>
          {rerunnable && (
            <Button
              variant="primary"
              icon={RotateCw}
              disabled={!explained}
              busy={give.isPending}
              onClick={() => send(true)}
            >
              {t.rerun}
            </Button>
          )}
        </Row>
      </Stack>
    </Dialog>
  );
}
