import type { ReactNode } from "react";
import { baseRules, rulesOfBaseGame } from "../../packs/base-game.ts";
import type { Pack } from "../../packs/pack.ts";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import { BASE_GAMES } from "../../rules/firearms/base-games.ts";
import { type BaseRules, isOurBaseGame, nameOfBaseGame } from "../../rules/firearms/base-rules.ts";
import type { StandIn } from "../../rules/firearms/stand-in.ts";
import { Button } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Form, More } from "../parts/layout.tsx";
import { useDraft } from "../parts/use-draft.ts";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { usePapers } from "../storage/papers.ts";
import { useFirefight } from "./use-firefight.ts";

/** Each number is held between its neighbours, so that a wrong one is refused at its field. */
function boundsOf({
  sides,
  successOn,
  grazed,
  stunned,
  wounded,
  dying,
  dead,
}: StandIn): Record<keyof StandIn, readonly [number, number]> {
  const most = FIREARM_LIMITS.score;
  return {
    sides: [Math.max(2, successOn), most],
    successOn: [1, sides],
    usualScore: [0, most],
    painLimit: [1, most],
    grazed: [1, stunned],
    stunned: [grazed, wounded],
    wounded: [stunned, dying],
    dying: [wounded, dead],
    dead: [dying, most],
  };
}

function Numbers(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const [standIn, change] = useDraft(state.standIn);
  const bounds = boundsOf(standIn);
  return (
    <Form onSubmit={() => run({ type: "set", change: { standIn } })}>
      <div className="pair">
        {(Object.keys(bounds) as (keyof StandIn)[]).map((key) => (
          <Stepper
            key={key}
            label={t(`base.${key}`)}
            min={bounds[key][0]}
            max={bounds[key][1]}
            value={standIn[key]}
            onChange={(value) => change({ [key]: value })}
          />
        ))}
      </div>
      <Button type="submit">{t("app.save")}</Button>
    </Form>
  );
}

/** Ours, then each kept pack's, then the game's own copy if it is none of those. */
function offered(packs: readonly Pack[], copy: BaseRules | undefined): BaseRules[] {
  const all = [
    ...Object.values(BASE_GAMES),
    ...packs.flatMap(({ name, baseGame }) => (baseGame ? [rulesOfBaseGame(name, baseGame)] : [])),
  ];
  return copy && !all.some((one) => isSame(one, copy)) ? [...all, copy] : all;
}

/** The validator puts keys in one order. */
const isSame = (one: BaseRules, other: BaseRules): boolean =>
  JSON.stringify(baseRules.safeParse(one).data) === JSON.stringify(baseRules.safeParse(other).data);

const [STAND_IN, OWN] = [0, -1];

export function BaseGame(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const packs = usePapers<Pack>("pack")?.map(({ value }) => value) ?? [];
  const rules = state.base === "pack" ? state.rules : undefined;
  const games = offered(state.pack ? [...packs, state.pack] : packs, rules).filter(
    (one, place, all) => all.findIndex((other) => isSame(one, other)) === place,
  );
  const nameOf = (place: number): string => {
    const game = games[place];
    if (!game) return t("base.own");
    const isEarlierCopy = games.findIndex(({ name }) => name === game.name) < place;
    return isEarlierCopy ? t("pack.own-copy", { name: game.name }) : t.title(nameOfBaseGame(game));
  };
  const choose = (place: number): unknown =>
    run({
      type: "set",
      change: place > STAND_IN ? { base: "pack", rules: games[place] } : { base: place === OWN ? "own" : "stand-in" },
    });
  const about = rules && isOurBaseGame(rules.name) ? rules.name : state.base;
  return (
    <>
      <Segments
        label={t("entry.base")}
        hideLabel
        value={rules ? games.findIndex((one) => isSame(one, rules)) : state.base === "own" ? OWN : STAND_IN}
        options={[...games.keys(), OWN]}
        nameOf={nameOf}
        onChange={choose}
      />
      <p className="hint">
        {t(`base.about-${about}`)} <a href={href("packs", "new", "base")}>{t("base.build")}</a>
      </p>
      {state.base === "stand-in" && (
        <More quiet title={t("entry.standIn")}>
          <Numbers key={JSON.stringify(state.standIn)} />
        </More>
      )}
    </>
  );
}
