// All that the rest of the product may import from a league.

export { isSameName, resultTold } from "./commands.ts";
export { league } from "./game.ts";
export { standingsOf } from "./standings.ts";
export { forcesOf, type LeagueState, playerName, withId, withoutForce } from "./state.ts";
export { sheetsToField, veteransOf } from "./veterans.ts";
