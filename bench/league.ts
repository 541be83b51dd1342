import type { Page } from "playwright-core";
import { adjudicate, stepOf } from "../src/engine/command.ts";
import type { Entry, SavedGame } from "../src/engine/entry.ts";
import type { Rules } from "../src/engine/game.ts";
import { Journal } from "../src/engine/journal.ts";
import { fixtureOf } from "../src/formats/league/fixture.ts";
import { joining, updating } from "../src/formats/league/joining.ts";
import { reportOf } from "../src/formats/league/report.ts";
import { printGames } from "../src/formats/save/print.ts";
import { campaign, START, sheetOf } from "../src/games/campaign/index.ts";
import { present } from "../src/games/common.ts";
import { league } from "../src/games/league/index.ts";
import type { CampaignEvent } from "../src/stored/campaign/schema.ts";
import { inChromium } from "./chromium.ts";
import type { Figure, Subject } from "./figure.ts";

const [PLAYERS, GAMES, TROOPERS, TURNS] = [20, 200, 15, 7];
const PHONE = { width: 390, height: 844 };
const SCENARIO = {
  mission: { ...START.mission, title: "The Quay", objectives: [{ text: "Hold it", points: 3, side: "none" as const }] },
  pieces: [],
};

function play<State, Command, Event>(
  rules: Rules<State, Command, Event>,
  journal: Journal<State, Event>,
  command: Command,
): void {
  const verdict = adjudicate(rules, journal.state, { command, override: true, faces: [], answers: [] });
  if (verdict.status !== "done") throw new Error(JSON.stringify(verdict));
  journal.add(stepOf(verdict, Date.now()));
}

/** Each game ends with a winner and three casualties. */
function season(): SavedGame[] {
  const club = new Journal(league);
  play(league, club, { type: "enrol", names: Array.from({ length: PLAYERS }, (_, n) => `Player ${n + 1}`) });
  const sheets = Array.from({ length: TROOPERS }, (_, n) => ({
    ...sheetOf("trooper", `Trooper ${n + 1}`, "a"),
    cost: 20,
  }));
  for (const { id } of club.state.players) play(league, club, { type: "add-force", player: id, name: "Force", sheets });
  const entrant = (n: number): { player: number; force: number } => {
    const { id, player } = present(club.state.forces[n % PLAYERS]);
    return { player, force: id };
  };
  const games = Array.from({ length: GAMES }, (_, n) => {
    const chosen = { a: entrant(n), b: entrant(n + 1 + Math.floor(n / PLAYERS)) };
    const { entries, entrants } = fixtureOf(club.state, SCENARIO, chosen, n);
    const game = new Journal(campaign, entries as Entry<CampaignEvent>[]);
    // As in the app, a game is entered when it begins, and again when it ends.
    play(league, club, joining(club.state, present(reportOf(game)), entrants));
    play(campaign, game, { type: "start", first: "a" });
    for (const { id } of game.state.pieces.slice(-3))
      play(campaign, game, { type: "edit", id, change: { condition: "dead" } });
    play(campaign, game, { type: "end-game" });
    play(campaign, game, { type: "score", player: "a", objective: 0, done: true });
    play(league, club, present(updating(club.state, present(reportOf(game)))));
    return { game: "campaign", name: `Game ${n + 1}`, entries: game.entries };
  });
  return [{ game: "league", name: "Season", entries: club.entries }, ...games];
}

/** Imports them, waits until Home has summed them up, and returns the address of the standings. */
async function stock(page: Page, games: readonly SavedGame[]): Promise<string> {
  const buffer = Buffer.from(printGames(games));
  await page.locator("input[type=file]").last().setInputFiles({ name: "all.json", mimeType: "text/plain", buffer });
  const link = page.getByRole("link", { name: /^Season/ });
  await link.waitFor({ timeout: 120_000 });
  if (games.length > 1) await page.getByText(`(${GAMES - 3} left)`).waitFor({ timeout: 120_000 });
  return `${await link.getAttribute("href")}/standings`;
}

/** From the request for the page to the first frame that holds `selector`. */
async function openingTime(page: Page, address: string, selector: string): Promise<number> {
  const url = new URL(address, page.url()).href;
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate<number>(`new Promise(function look(done) {
    if (document.querySelector("${selector}")) done(performance.now());
    else requestAnimationFrame(() => look(done));
  })`);
}

export const subject: Subject = {
  title: `A club's campaign of ${PLAYERS} players and ${GAMES} games, opened in Chromium`,
  against: "An empty one",
  async *measure() {
    yield* await inChromium(async (_, atHome) => {
      const [full, empty] = [await atHome(PHONE), await atHome(PHONE)];
      const ours = await stock(full, season());
      const theirs = await stock(empty, [{ game: "league", name: "Season", entries: [] }]);
      const compared = async (name: string, selector: string, [one, other]: [string, string]): Promise<Figure> => {
        const best = { ours: Infinity, theirs: Infinity };
        for (let turn = 0; turn < TURNS; turn++) {
          best.ours = Math.min(best.ours, await openingTime(full, one, selector));
          best.theirs = Math.min(best.theirs, await openingTime(empty, other, selector));
        }
        return { name, unit: "ms", ...best, target: { within: 2 } };
      };
      return [
        await compared("Home", ".offers", ["#/", "#/"]),
        await compared("The standings", ".tabs", [ours, theirs]),
      ];
    });
  },
};
