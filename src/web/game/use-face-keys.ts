import { useEffect, useState } from "react";
import { usePlay } from "./play.ts";

/** Faces typed on a keyboard. A digit that could begin a higher face waits for another, or for Enter: it is returned. */
export function useFaceKeys(sides: number): number | undefined {
  const { session } = usePlay();
  const [begun, setBegun] = useState<number>();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, code, target } = event;
      if (event.ctrlKey || event.metaKey || (target instanceof Element && target.closest("input, textarea, dialog")))
        return;
      // A French keyboard's digits need Shift, so the key's place counts too.
      const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
      const face = digit ? (begun ?? 0) * 10 + Number(digit) : key === "Enter" && begun;
      if (key === "Backspace" && begun === undefined) session.takeBackFace();
      else if (key === "Backspace") setBegun(undefined);
      if (!face || face > sides) return;
      event.preventDefault();
      const waits = digit && face * 10 <= sides;
      setBegun(waits ? face : undefined);
      if (!waits) session.giveFace(face);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [session, sides, begun]);
  return begun;
}
