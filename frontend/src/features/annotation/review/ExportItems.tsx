import type { SlotProps } from "@/app/feature";
import { useStrings } from "@/i18n";
import { MenuItem } from "@/ui";
import { useExport, useReview } from "./queries";
import { text } from "./strings";

export default function ExportItems({ run }: SlotProps["annotationExports"]) {
  const t = useStrings(text);
  const save = useExport(run.id);
  return useReview(run).data?.formats.map((format) => (
    <MenuItem key={format} onClick={() => save(format)}>
      {t.formats[format]}
    </MenuItem>
  ));
}
