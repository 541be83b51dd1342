import { type ReactNode, useState } from "react";
import { LONGEST_NAME } from "../../formats/save/print.ts";
import { useWords } from "../settings.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { TextField } from "./fields.tsx";

interface Props {
  readonly name: string;
  readonly onRename: (name: string) => void;
  readonly onClose: () => void;
  /** What else can be done with it. */
  readonly children: ReactNode;
}

/** For anything that is kept on the shelf. */
export function RenameDialog({ name, onRename, onClose, children }: Props): ReactNode {
  const t = useWords();
  const [typed, setTyped] = useState(name);
  return (
    <Dialog title={name} onClose={onClose} onSubmit={() => onRename(typed.trim())}>
      <TextField
        label={t("app.name")}
        value={typed}
        onChange={setTyped}
        required
        pattern=".*\S.*"
        maxLength={LONGEST_NAME}
        after={<Button type="submit">{t("home.rename")}</Button>}
      />
      {children}
    </Dialog>
  );
}
