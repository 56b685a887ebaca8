import { Workflow } from "lucide-react";
import { useEffect } from "react";
import type { SlotProps } from "@/app/feature";
import { useStrings } from "@/i18n";
import { LinkButton, Loaded, Select } from "@/ui";
import styles from "./pipelines.module.css";
import { requestedPipeline, usePipelines } from "./queries";
import { text } from "./strings";

export default function PipelinePicker({ value, onChange }: SlotProps["pipelinePicker"]) {
  const t = useStrings(text);
  const pipelines = usePipelines();
  const { data, isFetching } = pipelines;
  const isGone = typeof value === "string" && !isFetching && data?.every(({ id }) => id !== value);
  useEffect(() => {
    const requested = requestedPipeline.get();
    if (!data || !(requested || isGone)) return;
    requestedPipeline.set("");
    onChange(requested || null);
  }, [data, isGone, onChange]);
  // A run that came by the API may carry a whole pipeline, which has no id to choose it by.
  const isInline = typeof value === "object" && value !== null;
  return (
    <Loaded query={pipelines}>
      {(saved) => (
        <div className={styles.picker}>
          <Select
            label={t.pipeline}
            hideLabel
            value={typeof value === "string" ? value : ""}
            onChange={onChange}
            options={[
              { value: "", label: isInline ? t.unsaved : t.choose, disabled: true },
              ...saved.map(({ id, pipeline }) => ({ value: id, label: pipeline.name })),
            ]}
          />
          <LinkButton
            to="/pipelines"
            variant="ghost"
            icon={Workflow}
            aria-label={t.manage}
            title={t.manage}
          />
        </div>
      )}
    </Loaded>
  );
}
