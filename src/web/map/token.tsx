import { memo, type ReactNode, use } from "react";
import { BADGES, type Badge, ICONS } from "./icons.ts";
import type { Look } from "./look.ts";
import { hasGauge, type Mark } from "./marks.ts";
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

function Disc({ x, y, children }: { x: number; y: number; children: ReactNode }): ReactNode {
  return (
    <g className="state" transform={`translate(${x} ${y})`}>
      <circle r="7" />
      {children}
    </g>
  );
}

/** Clockwise from the top right. More would hide the token; its description has them all. */
const BADGE_PLACES = [
  [12, -11],
  [15.5, 3],
] as const;

function Badges({ badges }: { badges: readonly Badge[] }): ReactNode {
  return BADGE_PLACES.map(([x, y], place) => {
    const badge = badges[place];
    const Icon = badge && BADGES[badge];
    return (
      Icon && (
        <Disc key={badge} x={x} y={y}>
          <Icon x={-5} y={-5} size={10} />
        </Disc>
      )
    );
  });
}

const GAUGE = 26;
/** Past this many, a gauge has no notches. */
const NOTCHES = 8;

/** What is left is filled, and what is lost is hollow. With no most, the wounds are counted. */
function Health({ look }: { look: Look }): ReactNode {
  const { lost = 0, of } = look.health ?? {};
  if (!of)
    return (
      lost > 0 && (
        <Disc x={-12} y={10}>
          <text y="3.5">{Math.min(99, lost)}</text>
        </Disc>
      )
    );
  if (!hasGauge(look)) return null;
  const notches = Array.from({ length: of <= NOTCHES ? of - 1 : 0 }, (_, one) => `M${(GAUGE * (one + 1)) / of} 0v4`);
  return (
    <g className="health" transform={`translate(${-GAUGE / 2} ${R - 1.5})`}>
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
export function Figure({ mark: { token, look, initials, radius }, selected }: Props): ReactNode {
  const classes = [
    "figurine",
    `team-${sideOf(look)}`,
    look.shape !== "figure" && look.shape,
    look.fallen && "fallen-token",
  ];
  const faces = look.shape === "figure" && !look.fallen;
  // A skull in place of the icon needs no badge to repeat it.
  const badges = look.badges.filter((badge) => badge !== "dead" || look.portrait);
  return (
    <g className={classes.filter(Boolean).join(" ")} transform={`scale(${radius / R})`}>
      {selected && <circle className="selection" r={R + 6} />}
      {faces && <path className="nose" d="M22.5 0L11 7.5V-7.5z" transform={`rotate(${token.facing})`} />}
      <Body look={look} initials={initials} />
      <Health look={look} />
      <Badges badges={badges} />
      {token.floor > 0 && (
        <Disc x={-12} y={-11}>
          <text y="3.5">↑{token.floor}</text>
        </Disc>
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
