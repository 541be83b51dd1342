import { Download, Send } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import { Button } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { downloadParcel, type Parcel } from "./parcel.ts";

const SendDialog = lazy(() => import("./send-dialog.tsx"));

interface Props {
  readonly wrap: () => Parcel | Promise<Parcel>;
  readonly label?: string;
  /** The label of a second button, which downloads it in one tap. */
  readonly shortcut?: string;
  readonly disabled?: boolean;
}

export function SendButton({ wrap, label, shortcut, disabled }: Props): ReactNode {
  const t = useWords();
  const [parcel, setParcel] = useState<Parcel>();
  const [error, setError] = useState<Fact>();
  const wrapFor = async (take: (parcel: Parcel) => void): Promise<void> => {
    try {
      take(await wrap());
      setError(undefined);
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      setError(cause.fact);
    }
  };
  return (
    <>
      <Button icon={Send} disabled={disabled} onClick={() => wrapFor(setParcel)}>
        {label ?? t("app.send")}
      </Button>
      {shortcut && (
        <Button icon={Download} disabled={disabled} onClick={() => wrapFor(downloadParcel)}>
          {shortcut}
        </Button>
      )}
      {error && <Notice alarm>{t.title(error)}</Notice>}
      <Suspense>{parcel && <SendDialog parcel={parcel} onClose={() => setParcel(undefined)} />}</Suspense>
    </>
  );
}
