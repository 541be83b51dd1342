import { Graph, layout } from "@dagrejs/dagre";
import { BOX, type Layout, type Network, type Point } from "./network.ts";

/** Up to this many paragraphs, every way is routed around the boxes. Beyond, long ways would take many seconds. */
const SMALL = 60;

/** How many turns of the page each paragraph lies from the start, or from the first of its island. */
function depthsIn({ start, ways }: Network): Map<number, number> {
  const leadsTo = new Map(ways);
  const depths = new Map<number, number>();
  for (const root of [start, ...leadsTo.keys()]) {
    if (depths.has(root)) continue;
    depths.set(root, 0);
    const queue = [root];
    for (const from of queue)
      for (const to of leadsTo.get(from) ?? []) {
        if (depths.has(to)) continue;
        depths.set(to, (depths.get(from) ?? 0) + 1);
        queue.push(to);
      }
  }
  return depths;
}

const told = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;

/** A line through these points, with its corners rounded. */
function pathThrough([first, ...rest]: readonly Point[]): string {
  const curves = rest.map((point, place) => {
    const next = rest[place + 1];
    if (!next) return `L${told(point)}`;
    return `Q${told(point)} ${told({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return first ? `M${told(first)}${curves.join("")}` : "";
}

/** From the side of one box to the side of another, or of the same. */
function detour(from: Point, to: Point): string {
  const side = to.x < from.x - BOX.width ? -1 : 1;
  const facing = Math.abs(to.x - from.x) > BOX.width ? -side : side;
  const leaves = { x: from.x + (side * BOX.width) / 2, y: from.y + 8 };
  const arrives = { x: to.x + (facing * BOX.width) / 2, y: to.y - 8 };
  const bends = [told({ ...leaves, x: leaves.x + 30 * side }), told({ ...arrives, x: arrives.x + 30 * facing })];
  return `M${told(leaves)}C${bends.join(" ")} ${told(arrives)}`;
}

export function layOut(network: Network): Layout {
  const depths = depthsIn(network);
  const depthOf = (paragraph: number): number => depths.get(paragraph) ?? 0;
  const isSmall = depths.size <= SMALL;
  const isRouted = (from: number, to: number): boolean => (isSmall ? from !== to : depthOf(to) === depthOf(from) + 1);
  const graph = new Graph();
  graph.setGraph({ nodesep: 16, ranksep: 30, edgesep: 12, ranker: isSmall ? "network-simplex" : "tight-tree" });
  // The layout breaks loops in the order of its nodes, where whole numbers would come first whatever we do.
  const idOf = (paragraph: number): string => `§${paragraph}`;
  for (const paragraph of depths.keys()) graph.setNode(idOf(paragraph), { ...BOX });
  const ways = network.ways.flatMap(([from, leadsTo]) => leadsTo.map((to) => ({ from, to })));
  for (const { from, to } of ways) if (isRouted(from, to)) graph.setEdge(idOf(from), idOf(to), {});
  layout(graph);
  const centreOf = (paragraph: number): Point => {
    const { x, y } = graph.node(idOf(paragraph));
    return { x, y };
  };
  const pathOf = (from: number, to: number): string =>
    isRouted(from, to) ? pathThrough(graph.edge(idOf(from), idOf(to)).points) : detour(centreOf(from), centreOf(to));
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    centres: new Map([...depths.keys()].map((paragraph) => [paragraph, centreOf(paragraph)])),
    lines: ways.map(({ from, to }) => ({ from, to, path: pathOf(from, to) })),
  };
}
