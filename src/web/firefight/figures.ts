import type { Detail } from "../../dice/fact.ts";
import type { Forecast } from "../../engine/forecast.ts";
import { toldToll } from "../../engine/forecast.ts";
import type { FirefightState, Sighted } from "../../games/firefight/index.ts";
import { sightedIn, tokenName, whoIs } from "../../games/firefight/index.ts";
import type { Choice } from "../map/choices.tsx";
import type { Words } from "../settings.ts";
import { among } from "./use-firefight.ts";
import type { Shot } from "./use-shot.ts";

/** The chance of felling someone, or of harming one who cannot be felled: on their token, and in the list. */
export function badgeOf({ id, toll, margin }: Sighted, state: FirefightState, t: Words): Choice {
  const who = tokenName(state, id);
  if (!toll) return { id, label: t.say({ tag: "board.seen" }), name: t("board.in-sight", { who }) };
  const { hurt, falls } = toll;
  const onlyHarms = falls === 0 && hurt > 0;
  const figure = onlyHarms ? t.say({ tag: "board.harmed", hurt }) : t.percent(falls);
  return {
    id,
    label: margin ? `≈${figure}` : figure,
    name: t(onlyHarms ? "toll.hurt" : "toll.falls", { who, hurt, falls }),
  };
}

/** Each foe in sight. Those aimed at have the figures of the attack as it stands, unless it cannot reach them. */
export function badgesOf({ sighted = [], targets, outlook }: Shot, state: FirefightState, t: Words): Choice[] {
  if (!state.map) return [];
  const isBarred = outlook?.hindrance?.tag === "refusal.full-cover";
  const aimedAt = targets.flatMap(({ id }) =>
    outlook && !isBarred ? sightedIn(outlook, id) : sighted.filter((one) => one.id === id),
  );
  const others = sighted.filter(({ id }) => !targets.some((target) => target.id === id));
  return [
    ...others.map((one) => badgeOf(one, state, t)),
    ...aimedAt.map((one) => ({ ...badgeOf(one, state, t), chosen: true })),
  ];
}

/** Everyone whom an attack can touch: its targets, then those most at risk. */
export function tollsTold(
  tolls: Forecast["tolls"] | undefined,
  targets: readonly number[],
  state: FirefightState,
): { id: number; told: Detail }[] {
  const rank = (id: number): number => Number(targets.includes(id));
  return [...(tolls ?? [])]
    .filter(([, { hurt }]) => hurt > 0)
    .toSorted(([a, one], [b, other]) => rank(b) - rank(a) || other.falls - one.falls)
    .flatMap(([id, toll]) =>
      among(state.characters, [id]).map((one) => ({
        id,
        told: { tag: "journal.list", items: toldToll(whoIs(one), toll) },
      })),
    );
}
