import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import { change, now, progress } from "../model/changes.ts";
import { deedsIn, inWays } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { factionOf, isModel, isOpen, possessorOf } from "../model/piece.ts";
import { areFriends, isOnTable, settingsOf, sideOf } from "../model/pieces.ts";
import { destroy, knockOut } from "../order/harm.ts";
import { noteUse } from "../score/feats.ts";
import type { Skills } from "./skill.ts";
import { isHacker, type Move, type Refusal, specialist, type Test, testOf, unless } from "./skill.ts";

const hackTest = ({ self, target }: Move): Test => testOf(self, "wip", { tag: "modifier.bts", value: target.bts ?? 0 });

const HACKS = ["immobilise", "possess", "anti-hacker", "copy-data", "hack-gate", "listen", "operate"];

/** Defensive hacking meets the attacks of the hacker that it is aimed at; protocols meet protocols. */
const answers = (other: Move, move: Move): boolean =>
  other.target.id === move.self.id &&
  (other.deed.skill === "hack-defence" ||
    (other.deed.skill === "anti-hacker" && move.deed.skill === "anti-hacker" && move.target.id === other.self.id));

const hack = {
  cost: "short",
  rule: "hacking",
  aro: true,
  able: isHacker,
  reach: "hack",
  test: hackTest,
  opposedBy: answers,
} as const;

const isFoe = (target: Piece, { self }: Move): boolean => !target.marker && !areFriends(self, target);

function canBeImmobilised(target: Piece): boolean {
  const armoured = hasAny(target, "heavy-infantry") && factionOf(target) !== "ariadna";
  return armoured || hasAny(target, "remote", "tag") || ["adav", "adav-transport"].includes(target.kind);
}

/** A hacker from afar, or an engineer in contact. */
const worksOn = {
  able: (self: Piece): boolean => hasAny(self, "hacker", "engineer", "servant"),
  ready: (self: Piece, state: Move["state"]): boolean => isHacker(self) || !!specialist(state, self, "engineer"),
  reach: "hack",
  refusal: ({ self, target, view }: Move): Refusal =>
    unless(isHacker(self) || !!view?.touching, "refusal.no-contact", target),
} as const;

/** An engineer works with tools, so the target's BTS does not count. */
function workTest(move: Move): Test {
  const engineer = move.view?.touching && specialist(move.state, move.self, "engineer");
  return engineer ? testOf(engineer, "wip") : hackTest(move);
}

const attacksServer = ({ state, order, target }: Move): boolean =>
  deedsIn(order).some(
    (deed) =>
      deed.by === target.id &&
      HACKS.includes(deed.skill) &&
      state.pieces.some(({ id, kind }) => id === deed.target && kind === "data-server"),
  );

export const HACKING = {
  immobilise: {
    ...hack,
    contest: "assault",
    aims: (target, move) =>
      isFoe(target, move) && (canBeImmobilised(target) || (target.kind === "rescue-shuttle" && hasAny(target, "odd"))),
    variants: ({ target, deed }) => (isA(target, "camera") ? inWays(deed, "blind", "true-picture") : [deed]),
    onSuccess({ target, deed }, referee) {
      if (target.kind === "rescue-shuttle")
        change(referee, target, { traits: target.traits.filter((trait) => trait !== "odd") });
      else
        change(referee, target, { hacked: true, ...(isA(target, "camera") && { blind: deed.way !== "true-picture" }) });
      if (isA(target, "camera") && deed.text)
        referee.tell({ tag: "campaign.picture", who: whoIs(target), text: deed.text });
    },
  },
  possess: {
    ...hack,
    contest: "assault",
    aims: (target, move) => isFoe(target, move) && (hasAny(target, "tag") || isA(target, "turret")),
    refusal: ({ self, target }) =>
      unless(
        target.kind !== "alien-turret" &&
          (factionOf(target) !== "combined-army" || factionOf(self) === "combined-army"),
        "refusal.alien",
        target,
      ),
    test: (move) => ({ ...hackTest(move), dice: 2 }),
    onSuccess: ({ self, target }, referee) =>
      change(referee, target, { possessedBy: sideOf(self) === target.side ? "none" : sideOf(self), hacked: false }),
  },
  "anti-hacker": {
    ...hack,
    contest: "assault",
    aims: (target, move) => target.kind === "data-server" || (isFoe(target, move) && hasAny(target, "hacker")),
    onSuccess({ target }, referee) {
      const piece = now(referee, target);
      if (!isOnTable(piece)) return;
      const left = isModel(piece) ? 0 : Math.max(0, piece.left - 1);
      change(referee, piece, { left });
      if (piece.condition === "unconscious" || (!isModel(piece) && left === 0)) destroy(referee, piece.id);
      else if (isModel(piece)) knockOut(referee, piece);
    },
  },
  "hack-defence": {
    contest: "defence",
    cost: "short",
    rule: "hacking",
    aro: true,
    able: worksOn.able,
    ready: worksOn.ready,
    aims: (target, move) => isFoe(target, move) && (isHacker(target) || attacksServer(move)),
    reach: "hack",
    refusal: (move) => {
      const beside = move.order.contacts.some((contact) => contact.with === move.self.id && contact.linked);
      return unless(isHacker(move.self) || (beside && attacksServer(move)), "refusal.not-at-server", move.self);
    },
    test: ({ state, self }) => testOf(isHacker(self) ? self : (specialist(state, self, "engineer") ?? self), "wip"),
    opposedBy: (other, move) => other.self.id === move.target.id && HACKS.includes(other.deed.skill),
  },
  reset: {
    resets: true,
    despite: ["immobile", "engaged"],
    contest: "defence",
    cost: "short",
    rule: "hacking",
    aro: true,
    // A turret has its own try, at the end of each turn.
    able: (self) => (self.hacked || possessorOf(self) !== "none") && self.wip !== undefined && !isA(self, "turret"),
    test: ({ state, self }) => resetTest(self, settingsOf(state).resetWhenPossessed),
    onSuccess: ({ self }, referee) => change(referee, self, UNHACKED),
  },
  "hack-gate": {
    ...hack,
    isErrand: (target) => !isOpen(target),
    ...worksOn,
    aro: undefined,
    rule: "scenery",
    aims: (target) => target.kind === "holo-gate" && !target.disabled,
    test: workTest,
    onSuccess: ({ target }, referee) =>
      isOnTable(now(referee, target)) &&
      !now(referee, target).disabled &&
      change(referee, target, { open: !isOpen(target) }),
  },
  listen: {
    ...hack,
    aro: undefined,
    rule: "rescue-shuttle",
    aims: (target) => target.kind === "relay",
    refusal: ({ target }) => unless(!target.disabled, "refusal.silent", target),
    onSuccess({ self }, referee) {
      const side = sideOf(self);
      if (side !== "none") progress(referee, { listening: [...new Set([...referee.state.listening, side])] });
    },
  },
  "copy-data": {
    ...hack,
    isErrand: (_, self) => !self.data,
    aro: undefined,
    rule: "fixtures",
    able: isModel,
    aims: (target) => target.kind === "data-server",
    refusal: worksOn.refusal,
    test: (move) =>
      isHacker(move.self) || specialist(move.state, move.self, "engineer") ? workTest(move) : testOf(move.self, "wip"),
    onSuccess({ self, target }, referee) {
      change(referee, self, { data: true });
      noteUse(referee, self, target);
    },
  },
  // It takes no roll, so no enemy hacker can counter it.
  "back-up": {
    cost: "short",
    rule: "passive-software",
    able: (self) => isHacker(self) && self.data,
    aims: (target, { self }) => hasAny(target, "passive-software") && areFriends(self, target) && !target.data,
    reach: "measured",
    refusal: ({ target, view }) =>
      unless((view?.range ?? Infinity) <= 20, "refusal.out-of-range", target, { range: view?.range ?? 0 }),
    onSuccess: ({ target }, referee) => change(referee, target, { data: true }),
  },
} satisfies Skills;

export const UNHACKED = { hacked: false, blind: false, possessedBy: "none" } as const;

export function resetTest(piece: Piece, whenPossessed: number): Test {
  return testOf(piece, "wip", possessorOf(piece) !== "none" && { tag: "modifier.possessed", value: whenPossessed });
}
