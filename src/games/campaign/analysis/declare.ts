import { GeneratorDice } from "../../../dice/generator.ts";
import { Playing } from "../../../engine/playing.ts";
import type { CampaignCommand, CampaignEvent } from "../../../stored/campaign/schema.ts";
import type { Order } from "../model/deed.ts";
import type { CampaignState } from "../model/state.ts";
import type { DeclarationCommand } from "../order/commands.ts";
import { advance } from "../order/commands.ts";
import { campaignRules } from "../rules.ts";

export const isDeclaration = (command: CampaignCommand): command is DeclarationCommand =>
  command.type === "order" || command.type === "react" || command.type === "second";

/** Plays a command as far as the dice of its order, and no further. */
class Declaring extends Playing<CampaignState, CampaignEvent> {
  resolves = false;

  override resolve(): void {
    this.resolves = true;
  }
}

/** Nothing that a declaration does at once needs a die. */
const IDLE_DICE = new GeneratorDice(0);

export interface Declared {
  readonly state: CampaignState;
  /** With all that has been declared. */
  readonly order: Order | undefined;
  /** The dice come next. */
  readonly resolves: boolean;
}

/** What an order comes to with one more declaration. It refuses what the game would. */
export function declare(state: CampaignState, command: CampaignCommand): Declared {
  if (!isDeclaration(command)) return { state, order: undefined, resolves: false };
  const referee = new Declaring(campaignRules, state, IDLE_DICE);
  const order = advance(command, referee);
  return { state: referee.state, order, resolves: referee.resolves };
}
