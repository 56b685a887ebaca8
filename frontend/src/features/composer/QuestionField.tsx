import { type KeyboardEvent, useLayoutEffect, useRef } from "react";
import { useStrings } from "@/i18n";
import { useMediaQuery } from "@/lib/hooks";
import styles from "./Composer.module.css";
import { text } from "./strings";

interface QuestionFieldProps {
  value: string;
  placeholder: string;
  rows: number;
  onChange: (question: string) => void;
  onSend: () => void;
  onFiles: (files: File[]) => void;
}

/** Grows with its text. Enter sends, except on a touch screen, where it is the only way to a new line. */
export function QuestionField({ value, placeholder, rows, onChange, onSend, onFiles }: QuestionFieldProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const touch = useMediaQuery("(pointer: coarse)");
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = "auto";
    if (value) field.current.style.height = `${field.current.scrollHeight}px`;
  }, [value]);
  const sendOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing || touch) return;
    event.preventDefault();
    if (!event.repeat) onSend();
  };
  return (
    <textarea
      ref={field}
      className={styles.question}
      aria-label={useStrings(text).question}
      autoFocus={!touch}
      placeholder={placeholder}
      rows={rows}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={sendOnEnter}
      // Word puts a picture of the selection beside its text: the text is what was meant.
      onPaste={({ clipboardData }) =>
        clipboardData.getData("text/plain") || onFiles([...clipboardData.files])
      }
    />
  );
}
