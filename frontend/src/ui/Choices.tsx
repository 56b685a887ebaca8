import clsx from "clsx";
import { Plus, X } from "lucide-react";
import { type ReactNode, useEffect, useId, useState } from "react";
import { common, useStrings } from "@/i18n";
import { Button } from "./Button";
import { Field, type Labelled, type Option } from "./Fields";
import styles from "./Fields.module.css";

const CLICKED = "a, button, label, summary, [type=checkbox]";

interface ToggleProps extends Omit<Labelled, "error"> {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

function Toggle({ label, hideLabel, hint, onChange, ...input }: ToggleProps & { role?: "switch" }) {
  const id = useId();
  return (
    <div className={styles.toggle}>
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.target.checked)}
        {...input}
      />
      <div className={clsx(hideLabel && "visually-hidden")}>
        <label htmlFor={id}>{label}</label>
        {hint && (
          <p id={`${id}-hint`} className={styles.hint}>
            {hint}
          </p>
        )}
      </div>
    </div>
  );
}

export function Checkbox(props: ToggleProps) {
  return <Toggle {...props} />;
}

export function Switch(props: ToggleProps) {
  return <Toggle {...props} role="switch" />;
}

interface SegmentedProps<T extends string> extends Omit<Labelled, "error"> {
  value: T | null;
  options: readonly Option<T>[];
  disabled?: boolean;
  onChange: (value: T) => void;
}

/** A few exclusive choices, all in view. They are radio buttons. */
export function Segmented<T extends string>({
  label,
  hideLabel,
  hint,
  value,
  options,
  ...rest
}: SegmentedProps<T>) {
  const name = useId();
  return (
    <fieldset disabled={rest.disabled} aria-describedby={hint ? name : undefined}>
      <legend className={hideLabel ? "visually-hidden" : clsx(styles.label, styles.legend)}>{label}</legend>
      <div className={styles.field}>
        <div className={styles.segments}>
          {options.map((option) => (
            <label key={option.value}>
              <input
                type="radio"
                name={name}
                checked={option.value === value}
                disabled={option.disabled}
                onChange={() => rest.onChange(option.value)}
              />
              {option.label}
            </label>
          ))}
        </div>
        {hint && (
          <p id={name} className={styles.hint}>
            {hint}
          </p>
        )}
      </div>
    </fieldset>
  );
}

/** Exclusive choices, one to a line. */
export function RadioList<T extends string>({ label, value, options, onChange }: SegmentedProps<T>) {
  const name = useId();
  return (
    <fieldset className={styles.field}>
      <legend className={clsx(styles.label, styles.legend)}>{label}</legend>
      {options.map((option) => (
        <label key={option.value} className={styles.toggle}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}

export function Chip({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove: () => void;
  children?: ReactNode;
}) {
  const t = useStrings(common);
  return (
    <span className={styles.chip}>
      {children ?? <span>{name}</span>}
      <button type="button" aria-label={t.remove(name)} onClick={onRemove}>
        <X aria-hidden />
      </button>
    </span>
  );
}

interface ListFieldProps extends Labelled {
  values: readonly string[];
  max?: number;
  maxLength?: number;
  placeholder?: string;
  onChange: (values: string[]) => void;
}

/** A list of short texts. Leaving the field adds what was typed, so that nothing is saved without it. */
export function ListField({
  values,
  max = Infinity,
  maxLength,
  placeholder,
  onChange,
  ...field
}: ListFieldProps) {
  const t = useStrings(common);
  const [typed, setTyped] = useState("");
  const full = values.length >= max;
  usePressKept(typed !== "");
  const add = () => {
    if (typed.trim() && !full) onChange([...new Set([...values, typed.trim()])]);
    setTyped("");
  };
  return (
    <Field {...field}>
      {(control) => (
        <>
          <div className={styles.adder}>
            <input
              {...control}
              className={styles.control}
              value={typed}
              readOnly={full}
              maxLength={maxLength}
              placeholder={full ? `${values.length} / ${max}` : placeholder}
              onChange={(event) => setTyped(event.target.value)}
              onBlur={add}
              onKeyDown={(event) => {
                if (event.key !== "Enter") return;
                event.preventDefault();
                add();
              }}
            />
            <Button icon={Plus} disabled={full} onClick={add}>
              {t.add}
            </Button>
          </div>
          <div className={styles.chips}>
            {values.map((value) => (
              <Chip
                key={value}
                name={value}
                onRemove={() => onChange(values.filter((kept) => kept !== value))}
              />
            ))}
          </div>
        </>
      )}
    </Field>
  );
}

/** Leaving the field adds a chip, which moves the page between a press and its release. The click still lands. */
function usePressKept(active: boolean): void {
  useEffect(() => {
    if (!active) return;
    const keep = ({ target, pointerId }: PointerEvent) => {
      if (target instanceof Element) target.closest(CLICKED)?.setPointerCapture(pointerId);
    };
    document.addEventListener("pointerdown", keep, true);
    return () => document.removeEventListener("pointerdown", keep, true);
  }, [active]);
}
