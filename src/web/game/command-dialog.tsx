import type { ReactNode } from "react";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Refusal } from "./dock.tsx";
import { usePlay } from "./play.ts";

interface Props<Command> {
  readonly title: string;
  readonly label: string;
  /** Nothing when there is nothing to change. */
  readonly command: Command | undefined;
  readonly onClose: () => void;
  /** Other buttons, before the main one. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A form for one command. It stays open when the command is refused, so that nothing typed is lost. */
export function CommandDialog<Command>({
  title,
  label,
  command,
  onClose,
  actions,
  children,
}: Props<Command>): ReactNode {
  const { run, refused, session, table } = usePlay<unknown, Command>();
  const giveUp = (): void => {
    if (refused) session.cancel();
    onClose();
  };
  const buttons = (
    <>
      {table?.heldUp}
      <Refusal onOverridden={onClose} />
      {actions}
      <Button type="submit" look="primary">
        {label}
      </Button>
    </>
  );
  return (
    <Dialog
      title={title}
      onClose={giveUp}
      onSubmit={async () => (!command || (await run(command))) && onClose()}
      actions={buttons}
    >
      {children}
    </Dialog>
  );
}
