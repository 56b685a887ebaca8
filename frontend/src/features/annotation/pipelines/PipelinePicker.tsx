import { Workflow } from "lucide-react";
import { useEffect } from "react";
import type { SlotProps } from "@/app/feature";
import { useStrings } from "@/i18n";
import { LinkButton, Loaded, Row, Select } from "@/ui";
import { lastPipeline, usePipelines } from "./queries";
import { text } from "./strings";

export default function PipelinePicker({ value, onChange }: SlotProps["pipelinePicker"]) {
  const t = useStrings(text);
  const pipelines = usePipelines();
  const last = pipelines.data?.find(({ id }) => id === lastPipeline.get())?.id;
  useEffect(() => {
    if (value === null && last) onChange(last);
  }, [value, last, onChange]);
  const choose = (id: string) => {
    lastPipeline.set(id);
    onChange(id);
  };
  return (
    <Loaded query={pipelines}>
      {(saved) => (
        <Row align="end">
          <Select
            label={t.pipeline}
            value={typeof value === "string" ? value : ""}
            onChange={choose}
            options={[
              { value: "", label: t.choose, disabled: true },
              ...saved.map(({ id, pipeline }) => ({ value: id, label: pipeline.name })),
            ]}
          />
          <LinkButton to="/pipelines" variant="ghost" icon={Workflow}>
            {t.manage}
          </LinkButton>
        </Row>
      )}
    </Loaded>
  );
}
