import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { type ComponentProps, useRef } from "react";
import { Link, type LinkProps } from "react-router";
import styles from "./Button.module.css";
import { Tooltip } from "./Popups";
import { Spinner } from "./Progress";

interface Look {
  variant?: "primary" | "secondary" | "ghost" | "danger";
  size?: "small" | "medium";
  icon?: LucideIcon;
}

function look(variant: Look["variant"] = "secondary", size: Look["size"], ...more: (string | undefined)[]) {
  return clsx(styles.button, styles[variant], size === "small" && styles.small, more);
}

export type ButtonProps = Look & ComponentProps<"button"> & { busy?: boolean };

/** A busy button ignores clicks but is not disabled, which would drop the keyboard's focus. */
export function Button({ variant, size, icon: Icon, busy, className, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={look(variant, size, className)}
      aria-disabled={busy || undefined}
      {...rest}
      onClick={busy ? (event) => event.preventDefault() : rest.onClick}
    >
      {busy ? <Spinner /> : Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return (
    <Tooltip text={label}>
      <Button variant="ghost" aria-label={label} className={clsx(styles.square, className)} {...rest} />
    </Tooltip>
  );
}

/** A link inside the app. With `reloadDocument` it leaves the app, for a sign-in provider for instance. */
export function LinkButton({ variant, size, icon: Icon, className, children, ...rest }: Look & LinkProps) {
  return (
    <Link className={look(variant, size, className)} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}

type FileButtonProps = ButtonProps & {
  accept?: string;
  multiple?: boolean;
  /** Asks for a folder, and gives every file under it. */
  folder?: boolean;
  onFiles: (files: File[]) => void;
};

export function FileButton({ accept, multiple, folder, onFiles, ...rest }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...rest} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        {...(folder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}
