import { Printer } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { Button } from "../parts/button.tsx";

interface Props {
  readonly label: string;
  readonly look?: "quiet";
  /** The printout, which is loaded and worked out only once it is asked for. */
  readonly children: (close: () => void) => ReactNode;
}

export function PrintButton({ label, look, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Printer} look={look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Suspense>{isOpen && children(() => setOpen(false))}</Suspense>
    </>
  );
}
