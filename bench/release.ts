import { readFileSync } from "node:fs";
import { openGame } from "../src/api/open-game.ts";
import { item } from "../src/dice/fact.ts";
import { GeneratorDice } from "../src/dice/generator.ts";
import { Playing, playQuietly } from "../src/engine/playing.ts";
import type { Trooper } from "../src/formats/roster/format.ts";
import { parseRoster } from "../src/formats/roster/read.ts";
import { trooperSheet } from "../src/formats/roster/sheets.ts";
import { campaign } from "../src/games/campaign/game.ts";
import type { CampaignReferee } from "../src/games/campaign/model/changes.ts";
import { newOrder } from "../src/games/campaign/model/deed.ts";
import { pieceOf } from "../src/games/campaign/model/pieces.ts";
import type { CampaignState } from "../src/games/campaign/model/state.ts";
import { deedFrom } from "../src/games/campaign/model/stored.ts";
import { legalDeeds, reactorsTo } from "../src/games/campaign/order/options.ts";
import { resolveOrder } from "../src/games/campaign/order/resolution.ts";
import { present } from "../src/games/common.ts";
import { USUAL_TABLES } from "../src/packs/tables.ts";
import type { Player } from "../src/stored/campaign/kinds.ts";
import type { CampaignCommand, Contact, Sheet } from "../src/stored/campaign/schema.ts";
import type { Subject } from "./figure.ts";
import { fromRelease, RELEASE } from "./released.ts";
import { foesOf, OPENING, openingWith, orderUnder, SIDE, shot, TROOPERS } from "./skirmish.ts";
import { sideBySide } from "./timing.ts";

/** What the benchmark calls in that release. Its states and orders are its own. */
interface Released {
  campaign: { start: object; apply(state: object, event: object): object };
  hear(game: object, state: object, pending: object, dice: GeneratorDice): { events: object[] };
  newOrder(source: string, actors: number[], contacts: Contact[]): object;
  legalDeeds(state: object, order: object, piece: object): unknown;
  reactorsTo(state: object, order: object): object[];
  resolveOrder(referee: object, order: object): unknown;
}

interface Old {
  readonly pieces: readonly object[];
  readonly order: object;
}

function released(): Promise<Released> {
  const files = ["game", "order-commands", "options", "resolve", "../../journal/command"];
  return fromRelease(files.map((file) => `games/campaign/${file}`));
}

function armyOf(file: string, side: Player): Sheet[] {
  const { entries } = parseRoster(readFileSync(`examples/armies/${file}.en.csv`, "utf8"));
  const troopers = (entries as readonly Trooper[]).slice(0, SIDE);
  return troopers.map((trooper) => trooperSheet(trooper, side, USUAL_TABLES).sheet);
}

const ARMIES = [...armyOf("harbour-guard", "a"), ...armyOf("marsh-raiders", "b")];

const dice = new GeneratorDice(1, () => 0);
const AROS = 3;
/** Both sides need a few seconds to reach the pace that they keep through a long search. */
const TURNS = 60;
const [FIRST, REACT, SECOND] = orderUnder(AROS) as [CampaignCommand, CampaignCommand, CampaignCommand];

/** The same order in the release: with the choices of so many models listed first, and its resolution alone. */
function worksThen(
  then: Released,
  opening: readonly CampaignCommand[],
): { whole(listed: number): unknown; resolution(): unknown } {
  const pendingOf = (command: CampaignCommand): object => ({
    command,
    override: false,
    faces: [],
    answers: [0, 0, 0, 0],
  });
  const play = (state: object, command: CampaignCommand): Old =>
    then.hear(then.campaign, state, pendingOf(command), dice).events.reduce(then.campaign.apply, state) as Old;
  const start = opening.reduce(play, then.campaign.start) as Old;
  const answered = play(play(start, FIRST), REACT);
  const declared = { ...answered.order, second: [shot(1, SIDE + 1)] };
  return {
    whole(listed) {
      start.pieces.slice(0, listed).forEach((piece, place) => {
        then.legalDeeds(start, then.newOrder("pool", [place + 1], foesOf(AROS, place + 1)), piece);
      });
      const opened = play(start, FIRST);
      for (const piece of then.reactorsTo(opened, opened.order)) then.legalDeeds(opened, opened.order, piece);
      const reacted = play(opened, REACT);
      then.legalDeeds(reacted, reacted.order, item(reacted.pieces, 0));
      return play(reacted, SECOND);
    },
    resolution() {
      const emit = (event: object): unknown =>
        Object.assign(referee, { state: then.campaign.apply(referee.state, event) });
      const referee = { dice, state: answered as object, emit, tell(): void {}, reveal(): void {} };
      return then.resolveOrder(referee, declared);
    },
  };
}

function worksNow(opening: readonly CampaignCommand[]): ReturnType<typeof worksThen> {
  const play = (state: CampaignState, command: CampaignCommand): CampaignState =>
    playQuietly(campaign, state, command, dice);
  const start = opening.reduce(play, campaign.start);
  const answered = play(play(start, FIRST), REACT);
  const declared = { ...present(answered.order), second: [deedFrom(shot(1, SIDE + 1))] };
  const resolving = { play: (_: unknown, referee: CampaignReferee) => resolveOrder(referee, declared, () => {}) };
  return {
    whole(listed) {
      if (listed > 1) campaign.choices(start);
      else legalDeeds(start, newOrder("pool", [1], foesOf(AROS)), pieceOf(start, 1));
      const opened = play(start, FIRST);
      const order = present(opened.order);
      for (const piece of reactorsTo(opened, order)) legalDeeds(opened, order, piece);
      const reacted = play(opened, REACT);
      campaign.choices(reacted);
      return play(reacted, SECOND);
    },
    resolution: () => new Playing(campaign, answered, dice).run(resolving, undefined),
  };
}

/** A library game whose journal is so long, and one choice to play in it. */
function playingAfter(entries: number): () => unknown {
  const saved: { entries: object[] } = JSON.parse(readFileSync("examples/campaign.json", "utf8"));
  const filler = { kind: "step", at: 0, title: { tag: "journal.step" }, story: [], events: [] };
  const game = openGame(JSON.stringify({ ...saved, entries: [...saved.entries, ...Array(entries).fill(filler)] }));
  return () => game.play(item(game.choices(), 0), { seed: 1 });
}

export const subject: Subject = {
  title: "An order under three AROs, with no screen",
  against: `At ${RELEASE}`,
  async *measure() {
    const release = await released();
    const [now, then] = [worksNow(OPENING), worksThen(release, OPENING)];
    for (const [name, listed] of [
      ["one model's choices listed, and played", 1],
      ["ten models' choices listed, and played", SIDE],
    ] as const) {
      const times = sideBySide(
        () => now.whole(listed),
        () => then.whole(listed),
        TURNS,
      );
      yield { name, unit: "ms", ...times, target: { faster: 20 } };
    }
    // The release cannot field the armies, so its second groups are plain troopers.
    const [armies, plain] = [worksNow(openingWith(ARMIES)), worksThen(release, openingWith(TROOPERS))];
    const large = sideBySide(
      () => armies.whole(1),
      () => plain.whole(1),
      TURNS,
    );
    yield { name: "one model's, with 20 pieces a side", unit: "ms", ...large, target: { faster: 20 } };
    yield {
      name: "its dice and their effects alone",
      unit: "ms",
      ...sideBySide(now.resolution, then.resolution, TURNS),
    };
    const journal = sideBySide(playingAfter(10_000), playingAfter(100));
    yield { name: "after 10,000 entries, against 100", unit: "ms", ...journal, target: { within: 1.5 } };
  },
};
