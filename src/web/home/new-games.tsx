import { Car, Crosshair, type LucideIcon, Swords } from "lucide-react";
import type { ReactNode } from "react";
import type { SavedGame } from "../../engine/entry.ts";
import { Button } from "../parts/button.tsx";
import { go } from "../router.ts";
import { useWords } from "../settings.ts";
import type { Spine } from "../storage/shelf.ts";
import { gamesIn, store } from "../storage/transfer.ts";
import type { Attempt } from "./saved-games.tsx";

interface Offer {
  readonly game: string;
  readonly icon: LucideIcon;
  readonly example: URL;
  /** For an example that holds sentences of its own. */
  readonly inFrench?: URL;
  /** A tab that is worth starting on by itself. */
  readonly shortcut?: string;
}

const OFFERS: readonly Offer[] = [
  { game: "road", icon: Car, example: new URL("../../../examples/road.json", import.meta.url) },
  {
    game: "firefight",
    icon: Crosshair,
    example: new URL("../../../examples/firefight.json", import.meta.url),
    shortcut: "run",
  },
  {
    game: "campaign",
    icon: Swords,
    example: new URL("../../../examples/campaign.json", import.meta.url),
    inFrench: new URL("../../../examples/campaign.fr.json", import.meta.url),
  },
];

const ADVENTURE = new URL("../../../examples/salt-road.yaml", import.meta.url);

export function NewGames({ spines, attempt }: { spines: readonly Spine[]; attempt: Attempt }): ReactNode {
  const t = useWords();
  const open = async (games: SavedGame[], ...tab: string[]): Promise<void> =>
    go("game", ...(await store(games)), ...tab);
  const start = (game: string, ...tab: string[]): Promise<void> => {
    const name = t("home.nth", {
      game: { tag: `game.${game}` },
      n: spines.filter((spine) => spine.game === game).length + 1,
    });
    return open([{ game, name, entries: [] }], ...tab);
  };
  const tryExample = async ({ example, inFrench = example, game }: Offer): Promise<void> => {
    const file = await fetch(t.language === "fr" ? inFrench : example);
    const games = await gamesIn(new File([await file.blob()], game));
    return open(games.map((saved) => ({ ...saved, name: t("home.example-of", { game: { tag: `game.${game}` } }) })));
  };
  const playAdventure = async (): Promise<void> => {
    const [{ startFrom }, file] = await Promise.all([import("../road/notebook/files.ts"), fetch(ADVENTURE)]);
    return startFrom(new File([await file.blob()], "salt-road.yaml"), t.language);
  };
  return (
    <ul className="offers">
      {OFFERS.map((offer) => (
        <li key={offer.game} className="card">
          <div className="row">
            <h3 className="grow">
              <offer.icon aria-hidden /> {t(`game.${offer.game}`)}
            </h3>
            <Button look="quiet" onClick={() => attempt(() => tryExample(offer))}>
              {t("home.example")}
            </Button>
          </div>
          <p>{t(`home.about-${offer.game}`)}</p>
          <div className="row">
            <Button look="primary" onClick={() => attempt(() => start(offer.game))}>
              {t(`home.new-${offer.game}`)}
            </Button>
            {offer.game === "road" && <Button onClick={() => attempt(playAdventure)}>{t("home.salt-road")}</Button>}
            {offer.game === "campaign" && (
              <Button onClick={() => attempt(() => start("league"))}>{t("home.new-league")}</Button>
            )}
            {offer.shortcut && (
              <Button onClick={() => attempt(() => start(offer.game, offer.shortcut ?? ""))}>
                {t(`home.shortcut-${offer.game}`)}
              </Button>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
