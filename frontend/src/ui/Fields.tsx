import clsx from "clsx";
import { ChevronDown, Search } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./Fields.module.css";

export interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
}

interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": true | undefined;
}

type FieldProps = Labelled & { className?: string; children: (control: ControlProps) => ReactNode };

/** Ties a label, a hint and an error to the control that `children` renders. */
export function Field({ label, hideLabel, hint, error, className, children }: FieldProps) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={clsx(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : styles.label}>
        {label}
      </label>
      {children({
        id,
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": error ? true : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          className={error ? styles.error : styles.hint}
          role={error ? "alert" : undefined}
        >
          {note}
        </p>
      )}
    </div>
  );
}

type Controlled<Tag extends "input" | "textarea" | "select", Value> = Labelled &
  Omit<ComponentProps<Tag>, "value" | "onChange"> & { value: Value; onChange: (value: Value) => void };

function split<T extends Labelled & { className?: string }>({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...rest
}: T) {
  return [{ label, hideLabel, hint, error, className }, rest] as const;
}

export function TextField(props: Controlled<"input", string>) {
  const [field, { onChange, ...rest }] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          {...rest}
          className={styles.control}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export function SearchField({ className, ...props }: Controlled<"input", string>) {
  return (
    <div className={clsx(styles.search, className)}>
      <Search aria-hidden />
      <TextField type="search" hideLabel placeholder={props.label} {...props} />
    </div>
  );
}

export function TextArea(props: Controlled<"textarea", string> & { mono?: boolean }) {
  const [field, { onChange, mono, ...rest }] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <textarea
          rows={4}
          {...control}
          {...rest}
          className={clsx(styles.control, mono && styles.mono)}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export interface Option<T extends string = string> {
  value: T;
  label: string;
  disabled?: boolean;
}

/** The options of a record of labels, in its order. */
export function optionsOf<T extends string>(labels: Record<T, string>): Option<T>[] {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
}

export function Select<T extends string>(props: Controlled<"select", T> & { options: readonly Option<T>[] }) {
  const [field, { onChange, options, ...rest }] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.select}>
          <select
            {...control}
            {...rest}
            className={styles.control}
            onChange={(event) => onChange(event.target.value as T)}
          >
            {options.map(({ label, ...option }) => (
              <option key={option.value} {...option}>
                {label}
              </option>
            ))}
          </select>
          <ChevronDown aria-hidden />
        </div>
      )}
    </Field>
  );
}

/** Calls `onSubmit` once the browser has checked `required`, `min`, `max` and the like. */
export function Form({
  onSubmit,
  className,
  ...rest
}: Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit: () => void }) {
  return (
    <form
      {...rest}
      className={clsx(styles.form, className)}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    />
  );
}
