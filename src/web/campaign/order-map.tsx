import { Fragment, type ReactNode, useState } from "react";
import { templateOf, travelOf } from "../../games/campaign/map-deeds.ts";
import { tokenFor } from "../../games/campaign/on-map.ts";
import { reactorsTo } from "../../games/campaign/options.ts";
import { findPiece, weaponOf, whoIs } from "../../games/campaign/pieces.ts";
import type { Deed, Order } from "../../games/campaign/schema.ts";
import { deedsIn, ZONE } from "../../games/campaign/sight.ts";
import type { Point } from "../../map/plane.ts";
import { MapView, type Spot } from "../map/map-view.tsx";
import { Area, Caption, Ring, Trace } from "../map/shapes.tsx";
import { Chips, toggled } from "../parts/choices.tsx";
import { placed } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { GrappleLines, useScene } from "./map.tsx";
import { lean, useCampaign } from "./use-campaign.ts";
import type { Plans } from "./use-plans.ts";

function Threat({ id }: { id: number }): ReactNode {
  const { value } = useSolved("threatTo", [lean(useCampaign().state), id]);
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
function Attack({ deed, bands }: { deed: Deed; bands: boolean }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const at = (id: number | undefined): Point | undefined => tokenFor(state, findPiece(state, id))?.at;
  const from = at(deed.by);
  const reach = deed.weapon && weaponOf(state, deed.weapon).reach;
  const template = templateOf(state, deed);
  if (!from) return null;
  return (
    <>
      {bands &&
        typeof reach === "object" &&
        reach.map(([upTo, modifier]) => (
          <Ring key={upTo} at={from} radius={upTo} look="reach" label={t.signed(modifier)} />
        ))}
      {(deed.shots?.map(({ target }) => target) ?? [deed.target]).map((id) => {
        const to = at(id);
        return to && <Trace key={id} path={[from, to]} look="plan" />;
      })}
      {template && <Area outline={template} look="danger" />}
    </>
  );
}

type Toggle = "threat" | "zone" | "straight";

interface Props {
  readonly order: Order;
  /** Those about to be declared. */
  readonly deeds: readonly Deed[];
  readonly plans?: Plans;
  /** Whether it takes the tap as the choice of a model. */
  readonly onPick?: (id: number) => boolean;
}

/** The order on the map: tap a model, then where it goes. */
export function OrderMap({ order, deeds, plans, onPick }: Props): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const scene = useScene();
  const [{ on }, remember] = useRemembered<{ on: Toggle[] }>("order-map", { on: [] });
  const [moving, setMoving] = useState<number>();
  if (!scene) return null;
  const mover = order.actors.find((id) => id === moving) ?? order.actors[0];
  const actorOn = ({ token }: Spot): number | undefined =>
    order.actors.find((id) => token && tokenFor(state, findPiece(state, id))?.id === token.id);
  const send = (id: number | undefined, { at, token }: Spot): void => {
    if (id !== undefined) plans?.head(id, { at: token?.at ?? at, straight: on.includes("straight") });
  };
  const onTap = (spot: Spot): void => {
    const actor = actorOn(spot);
    if (actor === mover && actor !== undefined) plans?.head(actor, "stay");
    else if (actor !== undefined) setMoving(actor);
    else if (!spot.token || !onPick?.(spot.token.id)) send(mover, spot);
  };
  const endOf = (id: number): Point | undefined =>
    plans?.plans.get(id)?.path?.at(-1) ?? tokenFor(state, findPiece(state, id))?.at;
  const reactors = reactorsTo(state, order);
  const [here, path] = mover ? [endOf(mover), plans?.plans.get(mover)?.path] : [];
  const body = findPiece(state, mover);
  const start = plans && on.includes("threat") && tokenFor(state, body);
  // On the whole table, the tokens would hide the odds.
  const focus = start
    ? { at: start.at, radius: (body?.mov ?? []).reduce((sum, move) => sum + move, start.size) }
    : undefined;
  const { distance, through = [] } = travelOf(state, path);
  const notes = [
    distance !== undefined && {
      tag: "order.path",
      distance,
      zones: through.filter((id) => id !== "open").map((id) => ({ tag: `terrain.${id}` })),
    },
    plans && (reactors.length > 0 ? { tag: "order.would-react", who: reactors.map(whoIs) } : { tag: "order.unseen" }),
  ];
  return (
    <>
      <MapView
        scene={scene}
        selected={order.actors}
        focus={focus}
        onTap={onTap}
        drags={(from) => !!plans && actorOn(from) !== undefined}
        onDrag={(from, to) => send(actorOn(from), to)}
      >
        {on.includes("threat") && plans && mover && <Threat id={mover} />}
        <GrappleLines />
        {here && on.includes("zone") && <Ring at={here} radius={ZONE} look="reach" label={t("order.toggle-zone")} />}
        {reactors.map((piece) => {
          const from = tokenFor(state, piece)?.at;
          return from && here && <Trace key={piece.id} path={[from, here]} look="watch" />;
        })}
        {[...(plans?.plans ?? [])].map(([id, plan]) => {
          const end = plan.path?.at(-1);
          return (
            <Fragment key={id}>
              {plan.path && <Trace path={plan.path} look="plan" />}
              {end && <Ring at={end} radius={(tokenFor(state, findPiece(state, id))?.size ?? 0) / 2} look="plan" />}
            </Fragment>
          );
        })}
        {placed([...deedsIn(order), ...order.aros, ...deeds]).map(
          ({ item: deed, key }) =>
            !findPiece(state, deed.by)?.marker && (
              <Attack key={key} deed={deed} bands={deeds.includes(deed) && deed.by === mover} />
            ),
        )}
      </MapView>
      {plans && (
        <>
          <p className="hint" aria-live="polite">
            {t("campaign.all-news", { news: notes.filter(Boolean) })}
          </p>
          <Chips
            label={t("tab.map")}
            hideLabel
            inLine
            steady
            options={["threat", "zone", "straight"]}
            chosen={on}
            nameOf={(id) => t(`order.toggle-${id}`)}
            onTap={(id) => remember({ on: toggled(on, id) })}
          />
        </>
      )}
    </>
  );
}
