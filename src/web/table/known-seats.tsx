import { X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../parts/button.tsx";
import { Section } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";

interface KnownSeat {
  readonly table: string;
  readonly seat: string;
}

type KnownSeats = Record<string, KnownSeat | undefined>;

/** The seats opened on this device, by the ID in their link. */
export const useKnownSeats = (): [KnownSeats, (change: KnownSeats) => void] => useRemembered<KnownSeats>("seats", {});

/** Home's way back to a shared table. */
export function YourSeats(): ReactNode {
  const t = useWords();
  const [known, change] = useKnownSeats();
  const seats = Object.entries(known).flatMap(([id, seat]) => (seat ? [{ id, ...seat }] : []));
  if (seats.length === 0) return null;
  return (
    <Section title={t("home.seats")}>
      <ul className="lines">
        {seats.reverse().map(({ id, table, seat }) => (
          <li key={id}>
            <a className="line-main" href={href("game", id)}>
              <strong>{table}</strong>
              <span className="hint">{t("home.seat", { seat })}</span>
            </a>
            <IconButton
              icon={X}
              label={t("home.forget-seat", { table, seat })}
              onClick={() => change({ [id]: undefined })}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
