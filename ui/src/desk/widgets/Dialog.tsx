import { TriangleAlert, X } from "lucide-react";
import { useContext, useId, useLayoutEffect, useRef, useState } from "react";
import type { ReactNode } from "react";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { IconButton } from "./Button";
import styles from "./Dialog.module.css";
import { FailureContext } from "./FailureContext";

interface Props {
  title: string;
  subtitle?: string;
  wide?: boolean;
  onClose: () => void;
  /** Makes the dialog a form. */
  onSubmit?: () => void;
  /** What Enter does while no control has the focus. Typing a name closes a dialog that has this. */
  onEnter?: (keys: { shiftKey: boolean }) => void;
  children: ReactNode;
}

/** Open while it is rendered. The focus goes to the child with `data-autofocus`, and back where it was afterwards. */
export function Dialog({ title, subtitle, wide, onClose, onSubmit, onEnter, children }: Props) {
  const { t } = useLocale();
  const failure = useContext(FailureContext);
  const [failureAtOpening] = useState(failure);
  const [dialog, titleId] = [useRef<HTMLDialogElement>(null), useId()];

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    (element?.querySelector<HTMLElement>("[data-autofocus]") ?? element)?.focus();
    return () => element?.close();
  }, [dialog]);

  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      aria-labelledby={titleId}
      className={classes(styles.dialog, wide && styles.wide)}
      data-passing={onEnter && ""}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.target !== event.currentTarget) return;
        event.preventDefault();
        onEnter?.(event);
      }}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <header>
        <div>
          <h2 id={titleId}>{title}</h2>
          {subtitle && <p>{subtitle}</p>}
        </div>
        <IconButton icon={X} label={t("desk.close")} onClick={onClose} />
      </header>
      {failure && failure !== failureAtOpening && <Refused text={failure.text} />}
      <form
        // A dialog may lie inside another form. A browser stops the event from bubbling past that, so it is caught on its way in.
        onSubmitCapture={(event) => {
          if (event.target !== event.currentTarget) return;
          event.preventDefault();
          event.stopPropagation();
          onSubmit?.();
        }}
      >
        {children}
      </form>
    </dialog>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <footer className={styles.actions}>{children}</footer>;
}

/** A refusal, shown beside what it refuses. */
export function Refused({ text }: { text: string }) {
  return (
    <p role="alert" className={styles.refused}>
      <TriangleAlert />
      {text}
    </p>
  );
}
