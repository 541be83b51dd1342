import type { Detail, Fact } from "../../../dice/fact.ts";
import { checkWhole, refuse } from "../../../dice/input-error.ts";
import { tablesOf } from "../../../packs/tables.ts";
import { baseGameFor } from "../../../rules/firearms/base-game.ts";
import { nameOfBaseGame, nameOfTrait } from "../../../rules/firearms/base-rules.ts";
import { checkStandIn } from "../../../rules/firearms/stand-in.ts";
import {
  FIREFIGHT_LIMITS,
  type FirefightCommand,
  type Held,
  type Scene,
  type Sheet,
} from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { defined, type Of } from "../../common.ts";
import { known } from "../../house-rules.ts";
import { groupTokens } from "../board/routes.ts";
import { delay } from "../evening/arrivals.ts";
import { type Base, baseRulesOf, hasOdds, isOut } from "../model/base.ts";
import { Cast, type FirefightReferee, idsOf } from "../model/cast.ts";
import type { FirefightFact } from "../model/facts.ts";
import { namesOf, whoIs } from "../model/facts.ts";
import { blankSheet, faultsOf, isMount, reloaded, underRules } from "../model/kit.ts";
import { rearmedLike } from "../model/refit.ts";
import { hideAgain } from "../model/revealed.ts";
import { withLatecomers } from "../model/wings.ts";
import { stanceTag } from "../run/fire-zone.ts";
import { endTurnOf } from "./turns.ts";

function insistOnSheet({ name, weapons = [] }: Partial<Sheet>, referee: FirefightReferee): void {
  if (name?.trim() === "") refuse({ tag: "refusal.no-name" });
  for (const fault of weapons.flatMap(faultsOf)) referee.insist(false, fault);
}

/** The pack's figures are the game's to give, whatever the sheet came with. */
function ruled(sheet: Partial<Sheet>, { state }: FirefightReferee): Partial<Sheet> {
  return defined({ ...sheet, weapons: sheet.weapons?.map((held) => underRules(held, tablesOf(state.pack))) });
}

export function add({ sheets, arrival }: Omit<Of<FirefightCommand, "add">, "type">, referee: FirefightReferee): void {
  const { standIn, lastId, evening, characters: present } = withLatecomers(referee.state);
  checkWhole("characters", present.length + sheets.length, 1, FIREFIGHT_LIMITS.characters);
  const characters = sheets.map((sheet, place) => ({
    ...blankSheet(standIn.usualScore),
    ...(evening && !arrival && (sheet.side ?? "") === evening.side && { party: true }),
    ...ruled(sheet, referee),
    id: lastId + place + 1,
  }));
  referee.announce({ tag: "firefight.joined", who: namesOf(characters) }, "characters");
  for (const character of characters) insistOnSheet(character, referee);
  referee.emit({ type: "joined", characters });
  if (arrival) delay({ ids: idsOf(characters), ...arrival }, referee);
}

export const toldHeld = ({ weapon, loaded, spare }: Held): FirefightFact => ({
  tag: "firefight.held",
  weapon: { tag: `weapon.${weapon}` },
  loaded,
  spare,
});

/** One changed value of a sheet or of the scene, for the journal. */
function told(key: string, change: Partial<Sheet & Scene>, scene: Base): Fact {
  const { weapons, shooters, standIn, cover, hidden, base, rules, traits, machineGun, covering } = change;
  const plain = (change as Record<string, Detail>)[key];
  const values: Record<string, Detail> = {
    weapons: weapons?.map(toldHeld),
    shooters: shooters?.map(({ count }) => count),
    standIn: standIn && Object.values(standIn),
    cover: { tag: `cover.${cover}` },
    hidden: { tag: `hidden.${hidden}` },
    base: base === "pack" && rules ? nameOfBaseGame(rules) : { tag: `base.${base}` },
    rules: rules && nameOfBaseGame(rules),
    traits: Object.entries(traits ?? {}).map(([id, value]) => ({
      tag: "journal.value",
      what: nameOfTrait(baseRulesOf(scene), id),
      value,
    })),
    machineGun: { tag: `gun.${machineGun}` },
    covering: { tag: `journal.${covering !== false}` },
  };
  const value = values[key] ?? (typeof plain === "boolean" ? { tag: `journal.${plain}` } : plain);
  const blank = value === "" || (Array.isArray(value) && value.length === 0);
  return { tag: "journal.value", what: { tag: `entry.${key}` }, value: blank ? "—" : value };
}

const toldChanges = (change: Partial<Sheet & Scene>, scene: Base): FirefightFact => ({
  tag: "journal.list",
  items: Object.keys(change)
    .filter((key) => key !== "rules" || !change.base)
    .map((key) => told(key, change, scene)),
});

const carried = (weapons: readonly Held[]): string =>
  String(
    weapons
      .map((held) =>
        JSON.stringify({ ...held, setUp: undefined, accessories: held.accessories.filter((one) => !isMount(one)) }),
      )
      .sort(),
  );

function handlingOf(weapons: readonly Held[], sheets: readonly Sheet[]): Fact | undefined {
  const [main] = weapons;
  if (!main || sheets.some((sheet) => carried(sheet.weapons) !== carried(weapons))) return undefined;
  return { tag: main.setUp ? "firefight.set-up" : "firefight.in-hand", weapon: { tag: `weapon.${main.weapon}` } };
}

/** Taking cover, drawing another weapon and setting one up are moves of the game, and no corrections. */
function stanceIn(
  { cover, hidden = "no", weapons, ...rest }: Partial<Sheet>,
  sheets: readonly Sheet[],
): Fact | undefined {
  if (Object.keys(rest).length > 0 || (cover && weapons)) return undefined;
  return cover ? { tag: stanceTag({ cover, hidden }) } : weapons && handlingOf(weapons, sheets);
}

export function edit(
  { ids, change: typed, like, note }: Of<FirefightCommand, "edit">,
  referee: FirefightReferee,
): void {
  const cast = new Cast(referee.state);
  const change = ruled(typed, referee);
  const sheets = ids.map(cast.get);
  const who = namesOf(sheets);
  if (note !== undefined) {
    referee.announce({ tag: "evening.noted", who });
    for (const id of ids) referee.emit({ type: "noted", id, text: note.trim() });
    if (Object.keys(change).length === 0) return;
  }
  const stance = stanceIn(change, sheets);
  referee.announce(stance ? { tag: "firefight.stance", who, stance } : { tag: "journal.edited", who }, "characters");
  insistOnSheet(change, referee);
  const model = like === undefined ? undefined : cast.get(like);
  for (const { id, weapons: own, traits } of sheets) {
    const weapons = model && id !== like && change.weapons && rearmedLike(own, model.weapons, change.weapons);
    cast.change(id, weapons ? { ...change, weapons: weapons.slice(0, FIREFIGHT_LIMITS.weapons) } : change);
    // Each keeps the traits that are not named.
    if (change.traits) cast.change(id, { traits: { ...traits, ...change.traits } });
  }
  cast.commit(referee);
  if (change.hidden && change.hidden !== "no") hideAgain(ids, referee);
  if (!stance) referee.conclude(toldChanges(change, referee.state));
}

export function hide({ ids }: Of<FirefightCommand, "hide">, referee: FirefightReferee): void {
  const who = namesOf(ids.map(new Cast(referee.state).get));
  referee.announce({ tag: "firefight.hides", who, count: ids.length }, "hidden-foes");
  hideAgain(ids, referee);
}

export function remove({ ids }: Of<FirefightCommand, "remove">, referee: FirefightReferee): void {
  referee.announce({ tag: "firefight.left", who: namesOf(ids.map(new Cast(withLatecomers(referee.state)).get)) });
  referee.emit({ type: "left", ids });
  for (const id of ids.filter((one) => tokenOf(referee.state.map, one)))
    referee.emit({ type: "map-erased", layer: "tokens", id });
}

export function move({ id, to }: Of<FirefightCommand, "move">, referee: FirefightReferee): void {
  const place = Math.min(to, referee.state.characters.length - 1);
  referee.announce({ tag: "firefight.moved", who: whoIs(new Cast(referee.state).get(id)), place: place + 1 }, "turns");
  referee.emit({ type: "moved", id, to: place });
}

/** Going to the table's own base game raises none of the fallen, and a look at the stand-in fells nobody for good. */
function changeBase(after: Base, referee: FirefightReferee): void {
  const { state } = referee;
  if (hasOdds(after)) {
    referee.emit({ type: "spared", ids: idsOf(state.characters.filter((one) => !one.out && isOut(one, after))) });
    return;
  }
  const cast = new Cast(state);
  for (const { id, out } of state.characters) {
    if (!out && cast.isOut(id) && !state.spared?.includes(id)) cast.change(id, { out: true });
  }
  cast.commit(referee);
}

export function setScene({ change: typed }: Of<FirefightCommand, "set">, referee: FirefightReferee): void {
  const change = defined(typed);
  referee.announce(
    toldChanges(change, referee.state),
    change.base || change.standIn || change.rules ? "base-game" : undefined,
  );
  for (const { weapon } of change.shooters ?? []) known(tablesOf(referee.state.pack).weapons, weapon);
  if (change.standIn) checkStandIn(change.standIn);
  const after = { ...referee.state, ...change };
  if (after.base === "pack") baseGameFor(after.rules ?? refuse({ tag: "error.missing", name: "rules" }));
  if (hasOdds(after) !== hasOdds(referee.state)) changeBase(after, referee);
  // After a cease-fire, the tokens stay for the next crossing.
  const kept = groupTokens(change.shooters ?? []);
  const gone = kept.length > 0 ? groupTokens(referee.state.shooters).filter((id) => !kept.includes(id)) : [];
  for (const id of gone.filter((one) => tokenOf(referee.state.map, one)))
    referee.emit({ type: "map-erased", layer: "tokens", id });
  referee.emit({ type: "set", change });
}

export function reload({ ids }: Of<FirefightCommand, "reload">, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const short = [...new Set(ids)].map(cast.get).filter((character) => reloaded(character));
  const standing = short.filter(({ id }) => !cast.isOut(id));
  const able = standing.length > 0 ? standing : short;
  const [first] = able;
  if (!first) refuse({ tag: "refusal.no-reload" });
  referee.insist(standing.length > 0, { tag: "refusal.out", who: whoIs(first) });
  referee.announce({ tag: "firefight.reloads", who: namesOf(able), count: able.length }, "magazines");
  for (const character of able) cast.change(character.id, { weapons: reloaded(character), aiming: false });
  endTurnOf([...new Set(ids)], cast, referee);
  const [main] = cast.get(first.id).weapons;
  if (able.length === 1 && main) referee.conclude(toldHeld(main));
}
