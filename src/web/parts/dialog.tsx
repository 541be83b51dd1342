import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { createPortal } from "react-dom";
import { useWords } from "../settings.ts";
import { IconButton } from "./button.tsx";
import { Form } from "./layout.tsx";

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly onSubmit?: () => void;
  /** Buttons that stay in view under the content. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. A sheet on a phone, a box on a laptop. */
export function Dialog({ title, onClose, onSubmit, actions, children }: Props): ReactNode {
  const t = useWords();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }, []);
  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog.
    <dialog
      ref={dialog}
      aria-labelledby={id}
      // Safari has no `closedby`. A drag that only ends on the backdrop, as in selecting text, closes nothing.
      onPointerDown={({ target }) => {
        pressed.current = target;
      }}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget && pressed.current === target) currentTarget.close();
      }}
      onClose={(event) => {
        event.stopPropagation();
        onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label={t("app.close")} onClick={onClose} />
      </div>
      <Form onSubmit={onSubmit ?? onClose}>
        {children}
        {actions && <div className="actions">{actions}</div>}
      </Form>
    </dialog>,
    document.body,
  );
}
