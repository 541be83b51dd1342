import { type ReactNode, useState } from "react";
import type { CampaignState, Deed } from "../../games/campaign/index.ts";
import {
  contactWith,
  deedFrom,
  deedsIn,
  findPiece,
  isAssault,
  pathOf,
  tokenFor,
  USUAL_RANGE,
  whoIs,
} from "../../games/campaign/index.ts";
import type { Point } from "../../map/plane.ts";
import type { CampaignCommand, Contact } from "../../stored/campaign/schema.ts";
import { SoFar } from "../campaign/declare.tsx";
import { Hazards } from "../campaign/hazards.tsx";
import { GrappleLines, useScene } from "../campaign/map.tsx";
import { Measures } from "../campaign/measures.tsx";
import { Attack, Leg } from "../campaign/order-marks.tsx";
import { GoalZones } from "../campaign/score/zones.tsx";
import { lean, useCampaign } from "../campaign/use-campaign.ts";
import { useIntent } from "../campaign/use-whole-order.ts";
import { MapView } from "../map/map-view.tsx";
import { Ring, Trace } from "../map/shapes.tsx";
import { placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { useCampaignSeats } from "./campaign-seats.tsx";
import { ProposedStep } from "./proposed-step.tsx";
import { BEST, type OfferedLevel, useSeed } from "./seats.ts";

function deedsOf(command: CampaignCommand): Deed[] {
  if (command.type === "sidestep") return [{ by: command.id, skill: "move", path: command.path }];
  return (command.type === "react" ? command.aros : "deeds" in command ? command.deeds : []).map(deedFrom);
}

/** The moves, then each attack from where they end. */
function Board({ commands }: { commands: readonly CampaignCommand[] }): ReactNode {
  const { state } = useCampaign();
  const scene = useScene();
  if (!scene) return null;
  const { order } = state;
  const deeds = commands.flatMap(deedsOf);
  const tokenOf = (id: number | undefined): ReturnType<typeof tokenFor> => tokenFor(state, findPiece(state, id));
  const placeOf = (id: number | undefined): Point | undefined =>
    deeds.flatMap((deed) => (deed.by === id && pathOf(deed)) || []).at(-1) ?? tokenOf(id)?.at;
  const declared = order ? [...deedsIn(order), ...order.aros].filter(({ by }) => !findPiece(state, by)?.marker) : [];
  const spots = [
    ...commands.flatMap((command) => (command.type === "descend" && command.spot ? [command.spot] : [])),
    ...deeds.flatMap((deed) => ("at" in deed && deed.at ? [deed.at] : [])),
  ];
  return (
    <MapView scene={scene} selected={[...new Set(deeds.map(({ by }) => tokenOf(by)?.id))]}>
      <GrappleLines />
      <GoalZones />
      <Hazards />
      {placed(declared).map(({ item, key }) => (
        <Attack key={key} deed={item} bands={false} state={state} />
      ))}
      {placed(deeds).map(({ item: deed, key }) => {
        const [from, to] = [placeOf(deed.by), placeOf(deed.target)];
        return (
          <g key={key}>
            <Leg id={deed.by} path={pathOf(deed)} look="plan" />
            {from && to && <Trace path={[from, to]} look="plan onward" />}
            {to && <Ring at={to} radius={tokenOf(deed.target)?.size ?? 0} look="caught" />}
          </g>
        );
      })}
      {spots.map((at) => (
        <Ring key={String(at)} at={at} radius={2} look="plan" />
      ))}
    </MapView>
  );
}

/** The measures that the player has corrected at this step of the journal. */
interface Corrected {
  readonly length: number;
  /** The models last measured from. */
  readonly only: readonly number[];
  readonly shown: readonly Contact[];
  /** Those that were struck off, as out of sight: with nothing measured, the usual measures would come back. */
  readonly struck: readonly Contact[];
}

const isPair = (one: Contact, other: Contact): boolean => one.by === other.by && one.with === other.with;

interface Props {
  /** With the secrets, which only the solver reads. */
  readonly whole: CampaignState;
  /** Nothing for a hint. */
  readonly level: OfferedLevel | undefined;
  readonly head: (line: ReactNode) => ReactNode;
  readonly onDecline: () => void;
}

/** The step that the computer plays, or suggests. */
export function CampaignStep({ whole, level, head, onDecline }: Props): ReactNode {
  const t = useWords();
  const { state, length } = useCampaign();
  const { isPrivate } = useCampaignSeats();
  const seed = useSeed();
  const [, setIntent] = useIntent();
  const [kept, setCorrected] = useState<Corrected>();
  const corrected = kept?.length === length ? kept : undefined;
  const thought = useSolved("campaignProposal", [
    lean(whole),
    {
      level: level ?? BEST,
      seed,
      isOverheard: !!level || !isPrivate,
      only: corrected?.only,
      measures: corrected && [...corrected.shown, ...corrected.struck],
    },
  ]);
  const { command, next = [] } = thought.value ?? {};
  const typed = command?.type === "order" && command.contacts ? command : undefined;
  const actors = command ? (typed?.deeds.map(({ by }) => by) ?? []) : (corrected?.only ?? []);
  const isCorrected = actors.every((id) => corrected?.only.includes(id));
  const contacts = ((isCorrected ? corrected?.shown : typed?.contacts) ?? []).filter(({ by }) => actors.includes(by));
  const correct = (changed: Contact[]): void => {
    const struck = [...(corrected?.struck ?? []), ...contacts.filter((one) => !changed.some((it) => isPair(it, one)))];
    setCorrected({
      length,
      only: actors,
      shown: [...(corrected?.shown.filter(({ by }) => !actors.includes(by)) ?? []), ...changed],
      struck: struck
        .filter((one) => !changed.some((it) => isPair(it, one)))
        .map((one) => ({ ...contactWith(one.by, one.with, USUAL_RANGE), sight: false })),
    });
  };
  const models = actors.flatMap((id) => findPiece(state, id) ?? []);
  // The attack that a hint had in mind comes back already chosen.
  const aim = (): void => {
    const attack = next.flatMap(deedsOf).find(isAssault);
    if (attack?.target) setIntent({ by: attack.by, target: attack.target, way: 0, at: state.declarations });
  };
  return (
    <ProposedStep
      thought={thought}
      role={level ? "seated" : "hint"}
      moves={!!command && (command.type === "descend" || deedsOf(command).some(pathOf))}
      asks={models.length > 0}
      head={head}
      onDecline={onDecline}
      onPlay={level ? undefined : aim}
    >
      {state.order && <SoFar order={state.order} />}
      <Board commands={command ? [command, ...next] : []} />
      {models.length > 0 && <p className="hint">{t("computer.measure", { who: models.map(whoIs) })}</p>}
      {models.map((self) => (
        <Measures key={self.id} self={self} contacts={contacts} onChange={correct} />
      ))}
    </ProposedStep>
  );
}
