import type { ReactNode } from "react";
import type { CampaignState, Deed } from "../../games/campaign/index.ts";
import {
  completed,
  findPiece,
  isAttack,
  targetsOf,
  templateOf,
  tokenFor,
  weaponOf,
} from "../../games/campaign/index.ts";
import type { Point } from "../../map/plane.ts";
import { Area, Caption, Ring, Trace } from "../map/shapes.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { lean, useCampaign } from "./use-campaign.ts";

/** The chance of being hit at each place that a model could reach. */
export function DangerMap({ id }: { id: number }): ReactNode {
  const { value } = useSolved("dangerAround", [lean(useCampaign().state), id]);
  if (!value) return null;
  const { step, places } = value;
  const [origin = [0, 0]] = places.map(({ at }) => at);
  const labelled = ([x, y]: Point): boolean =>
    [x - origin[0], y - origin[1]].every((offset) => Math.round(offset / step) % 4 === 0);
  return (
    <g className="threat">
      {places.map(({ at: [x, y], chance }) => (
        <rect
          key={`${x} ${y}`}
          className={chance > 0 ? "" : "safe"}
          x={x - step / 2}
          y={y - step / 2}
          width={step}
          height={step}
          fillOpacity={chance > 0 ? 0.15 + 0.6 * chance : 0.18}
        />
      ))}
      {places
        .filter(({ at }) => labelled(at))
        .map(({ at, chance }) => (
          <Caption key={at.join()} at={at}>
            {Math.round(chance * 100)}
          </Caption>
        ))}
    </g>
  );
}

/** An attack's line, its weapon's range bands, and its template. */
export function Attack({ deed, bands, state }: { deed: Deed; bands: boolean; state: CampaignState }): ReactNode {
  const t = useWords();
  const at = (id: number | undefined): Point | undefined => tokenFor(state, findPiece(state, id))?.at;
  const from = at(deed.by);
  const reach = isAttack(deed) && deed.weapon && weaponOf(state, deed.weapon).reach;
  const template = templateOf(state, deed);
  const laid = template && completed(state, deed);
  const caught = laid ? targetsOf(laid) : [];
  if (!from) return null;
  return (
    <>
      {bands &&
        typeof reach === "object" &&
        reach.map(([upTo, modifier]) => (
          <Ring key={upTo} at={from} radius={upTo} look="reach" label={t.signed(modifier)} />
        ))}
      {((isAttack(deed) && deed.shots?.map(({ target }) => target)) || [deed.target]).map((id) => {
        const to = at(id);
        return to && <Trace key={id} path={[from, to]} look="plan" />;
      })}
      {template && <Area outline={template} look="danger" />}
      {caught.map((id) => {
        const token = tokenFor(state, findPiece(state, id));
        return token && <Ring key={id} at={token.at} radius={token.size} look="caught" />;
      })}
    </>
  );
}

/** A move, and the base where it ends. */
export function Leg({ id, path, look }: { id: number; path: readonly Point[] | undefined; look: string }): ReactNode {
  const { state } = useCampaign();
  const end = path?.at(-1);
  return (
    path &&
    end && (
      <>
        <Trace path={path} look={look} />
        <Ring at={end} radius={(tokenFor(state, findPiece(state, id))?.size ?? 0) / 2} look="plan" />
      </>
    )
  );
}
