import { type ReactNode, useState } from "react";
import { LONGEST_NAME } from "../../formats/save/print.ts";
import { useWords } from "../settings.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { TextField } from "./fields.tsx";

/** Its button submits the form that holds it. */
export function RenameField({ value, onChange }: { value: string; onChange(typed: string): void }): ReactNode {
  const t = useWords();
  return (
    <TextField
      label={t("app.name")}
      value={value}
      onChange={onChange}
      required
      pattern=".*\S.*"
      maxLength={LONGEST_NAME}
      after={<Button type="submit">{t("home.rename")}</Button>}
    />
  );
}

interface Props {
  readonly name: string;
  readonly onRename: (name: string) => void;
  readonly onClose: () => void;
  /** What else can be done with it. */
  readonly children: ReactNode;
}

/** For anything that is kept on the shelf. */
export function RenameDialog({ name, onRename, onClose, children }: Props): ReactNode {
  const [typed, setTyped] = useState(name);
  return (
    <Dialog title={name} onClose={onClose} onSubmit={() => onRename(typed.trim())}>
      <RenameField value={typed} onChange={setTyped} />
      {children}
    </Dialog>
  );
}
