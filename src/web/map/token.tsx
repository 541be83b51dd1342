import { memo, type ReactElement, type ReactNode, use } from "react";
import { toward } from "../../map/plane.ts";
import { BADGES, ICONS } from "./icons.ts";
import type { Look } from "./look.ts";
import { gaugeSideOf, LARGEST_TRIM, type Mark, pointsTo } from "./marks.ts";
import { PixelContext } from "./shapes.tsx";

/** A token is drawn at this radius, then scaled. */
const R = 14;

const polygon = (corners: number, radius: number, turn: number): string => {
  const angles = Array.from({ length: corners }, (_, corner) => 2 * Math.PI * (corner / corners + turn));
  return `M${angles.map((angle) => [Math.cos(angle), Math.sin(angle)].map((part) => (radius * part).toFixed(1))).join("L")}z`;
};

/** One for each side, so that colour is never alone in telling them apart. */
const OUTLINES = [
  `M${-R} 0a${R} ${R} 0 1 0 ${2 * R} 0a${R} ${R} 0 1 0 ${-2 * R} 0z`,
  polygon(6, 15.2, 0),
  "M-8-12H8q4 0 4 4V8q0 4-4 4H-8q-4 0-4-4V-8q0-4 4-4z",
  polygon(4, 16.5, 0),
  polygon(5, 15.5, -0.25),
  "M-12.5-12.5h25V2Q12 11 0 15Q-12 11-12.5 2z",
];

const sideOf = ({ team }: Look): number => team % OUTLINES.length;

function Face({ look, initials }: Pick<Mark, "look" | "initials">): ReactNode {
  const { portrait, icon, badges } = look;
  if (portrait) {
    const clipPath = `path("${OUTLINES[sideOf(look)]}") view-box`;
    return (
      <g className="portrait" transform="scale(0.82)" style={{ clipPath }}>
        <image href={portrait} x={-16} y={-16} width={32} height={32} />
      </g>
    );
  }
  if (!icon) return <text y="5">{initials}</text>;
  const Icon = badges.includes("dead") ? BADGES.dead : ICONS[icon];
  return (
    <g className={badges.includes("unconscious") ? "emblem lying" : "emblem"}>
      <Icon x={-9} y={-9} size={18} />
    </g>
  );
}

/** On the token's edge, at a bearing. A corner is a little farther out. */
function Trim({
  mark: { radius },
  degrees,
  children,
}: {
  mark: Mark;
  degrees: number;
  children: ReactNode;
}): ReactNode {
  const scale = Math.min(1, LARGEST_TRIM / radius);
  return (
    <g transform={`translate(${toward([0, 0], degrees, degrees % 90 ? R + 2 : R)}) scale(${scale})`}>{children}</g>
  );
}

const Disc = ({ children }: { children: ReactNode }): ReactNode => (
  <g className="state">
    <circle r="7" />
    {children}
  </g>
);

const Count = ({ children }: { children: ReactNode }): ReactNode => (
  <Disc>
    <text y="3.5">{children}</text>
  </Disc>
);

/** More would hide the token. Its description has them all. */
const MOST_BADGES = 2;

function discsOf({ look: { badges, portrait, health }, token: { floor } }: Mark): ReactElement[] {
  // A skull in place of the icon needs no badge to repeat it.
  const states = badges.filter((badge) => badge !== "dead" || portrait).slice(0, MOST_BADGES);
  const discs = states.map((badge) => {
    const Icon = BADGES[badge];
    return (
      <Disc key={badge}>
        <Icon x={-5} y={-5} size={10} />
      </Disc>
    );
  });
  // With no most to fill a gauge, wounds are counted.
  if (health?.lost && !health.of) discs.push(<Count key="wounds">−{Math.min(99, health.lost)}</Count>);
  if (floor > 0) discs.push(<Count key="floor">↑{floor}</Count>);
  return discs;
}

/** Its corners, from the one that hides least of its facing and its gauge. */
function cornersOf(mark: Mark): number[] {
  const gauge = gaugeSideOf(mark);
  const harm = (corner: number): number =>
    Number(pointsTo(mark, corner, 25)) + 2 * Number(!!gauge && Math.abs(gauge - corner) === 45);
  return [315, 225, 45, 135].toSorted((a, b) => harm(a) - harm(b));
}

const GAUGE = 24;
/** Past this many, a gauge has no notches. */
const NOTCHES = 8;

/** What is left is filled, and what is lost is dark. */
function Gauge({ lost = 0, of = 1 }: { lost?: number; of?: number }): ReactNode {
  const notches = Array.from({ length: of <= NOTCHES ? of - 1 : 0 }, (_, one) => `M${(GAUGE * (one + 1)) / of} 0v4`);
  return (
    <g className="health" transform={`translate(${-GAUGE / 2} -2)`}>
      <rect x="-1" y="-1" width={GAUGE + 2} height="6" rx="2" />
      <rect className="left" width={(GAUGE * Math.max(0, of - lost)) / of} height="4" rx="1" />
      <path d={notches.join("")} />
    </g>
  );
}

const Body = memo(function Body({ look, initials }: Pick<Mark, "look" | "initials">): ReactNode {
  const outline = OUTLINES[sideOf(look)];
  return (
    <>
      <path className="rim" d={outline} />
      <path className="base" d={outline} />
      <Face look={look} initials={initials} />
    </>
  );
});

interface Props {
  readonly mark: Mark;
  readonly selected?: boolean;
}

/** In pixels, around its centre. */
export function Figure({ mark, selected }: Props): ReactNode {
  const { token, look, initials, radius } = mark;
  const classes = [
    "figurine",
    `team-${sideOf(look)}`,
    look.shape !== "figure" && look.shape,
    look.fallen && "fallen-token",
  ];
  const faces = look.shape === "figure" && !look.fallen;
  const trim = Math.min(1, LARGEST_TRIM / radius);
  const [gauge, corners] = [gaugeSideOf(mark), cornersOf(mark)];
  return (
    <g className={classes.filter(Boolean).join(" ")} transform={`scale(${radius / R})`}>
      {selected && <circle className="selection" r={R + 6 * trim} />}
      {faces && (
        <path
          className="nose"
          d={`M${R + 8.5 * trim} 0L${R - 3} ${7.5 * trim}V${-7.5 * trim}z`}
          transform={`rotate(${token.facing})`}
        />
      )}
      <Body look={look} initials={initials} />
      {discsOf(mark).map((disc, place) => (
        <Trim key={disc.key} mark={mark} degrees={corners[place] ?? 0}>
          {disc}
        </Trim>
      ))}
      {gauge && (
        <Trim mark={mark} degrees={gauge}>
          <Gauge {...look.health} />
        </Trim>
      )}
    </g>
  );
}

export const TokenMark = memo(function TokenMark({ mark, selected }: Props): ReactNode {
  const pixel = use(PixelContext);
  const { token, look, at, radius } = mark;
  const aside = [(at[0] - token.at[0]) / pixel, (at[1] - token.at[1]) / pixel];
  return (
    <g className="token" transform={`translate(${token.at}) scale(${pixel})`} data-token={look.name}>
      <g data-slides={look.id}>
        {Math.hypot(...aside) > radius && <path className="leader" d={`M0 0L${aside}`} />}
        <g transform={`translate(${aside})`}>
          <Figure mark={mark} selected={selected} />
        </g>
      </g>
    </g>
  );
});
