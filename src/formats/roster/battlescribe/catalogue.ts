import { refuse } from "../../../dice/input-error.ts";
import { ROSTER_LIMITS } from "../format.ts";
import { asOption, type Bundle, bundleOf, linksOf, merged, type Targets, targetOf } from "./bundle.ts";
import { DEEPEST, type Element, listed, nameOf } from "./xml.ts";

export interface LoadOut {
  readonly unit: string;
  readonly bundle: Bundle;
}

const isGroup = ({ tag }: Element): boolean => tag.endsWith("Group");

/** Entries and groups. A link is its target, with what the link adds. */
function childrenOf(parent: Element, targets: Targets): Element[] {
  const own = parent.children
    .filter(({ tag }) => !tag.startsWith("shared"))
    .flatMap(({ children }) => children)
    .filter(({ tag }) => /^(selectionEntry|entry)(Group)?$/.test(tag));
  const linked = [...listed(parent, "entryLink"), ...linksOf(parent, "entry", "entry group")].map((link) => {
    const target = targetOf(link, targets);
    if (!target) return link;
    const isPriced = listed(link, "cost").length > 0;
    const kept = target.children.filter(({ tag }) => !(isPriced && tag === "costs"));
    const attributes = { ...link.attributes, ...target.attributes, hidden: link.attributes.hidden };
    return { ...target, attributes, children: [...link.children, ...kept] };
  });
  return [...own, ...linked].filter(({ attributes }) => attributes.hidden !== "true");
}

function limitOf(entry: Element, type: "min" | "max"): number | undefined {
  const limit = listed(entry, "constraint").find(({ attributes }) => attributes.type === type);
  const value = limit?.attributes.value ?? entry.attributes[`${type}Selections`];
  return value === undefined ? undefined : Number(value);
}

const isRequired = (entry: Element): boolean => (limitOf(entry, "min") ?? 0) >= 1;

/** Goes through the entries of a catalogue, within a budget, since links may loop or multiply. */
class Walk {
  readonly loadOuts: LoadOut[] = [];
  private readonly targets: Targets;
  private steps = 0;

  constructor(targets: Targets) {
    this.targets = targets;
  }

  private spend(steps: number, depth: number): void {
    this.steps += steps;
    if (this.steps > ROSTER_LIMITS.rows * 4 || depth > DEEPEST) refuse({ tag: "muster.tangled" });
  }

  private optionsOf(child: Element, depth: number, isNamed = true): Bundle[] {
    this.spend(1, depth);
    if (!isGroup(child)) return this.waysOf(child, depth).map((way) => asOption(nameOf(child), way, isNamed));
    return childrenOf(child, this.targets).flatMap((option) => this.optionsOf(option, depth + 1));
  }

  /** One for each mix of its required choices; then each optional extra, added to the first. */
  private waysOf(entry: Element, depth: number, inherited: readonly string[] = []): Bundle[] {
    const given = bundleOf(entry, this.targets);
    const own = { ...given, types: [...given.types, ...inherited] };
    let ways: Bundle[] = [own];
    const extras: Bundle[][] = [];
    for (const child of childrenOf(entry, this.targets)) {
      const isModel = child.attributes.type === "model" && bundleOf(child, this.targets).profiles.length > 0;
      if (isModel && own.profiles.length > 0) this.addUnit(child, depth + 1, []);
      else if (isModel) this.addUnit(child, depth + 1, own.types, own);
      else if (!isRequired(child)) extras.push(this.optionsOf(child, depth + 1));
      else {
        const options = this.optionsOf(child, depth + 1, false);
        this.spend(ways.length * options.length, depth);
        if (options.length > 0) ways = ways.flatMap((way) => options.map((option) => merged(way, option)));
      }
    }
    const [first = own] = ways;
    const more = extras.flat().map((extra) => merged(first, extra));
    // A unit that costs nothing until an option is taken is no load-out by itself.
    const isShell = ways.length === 1 && first.points === 0 && more.some(({ points }) => points > 0);
    return isShell ? more : [...ways, ...more];
  }

  addUnit(entry: Element, depth: number, types: readonly string[], squad?: Bundle): void {
    this.spend(1, depth);
    if (isGroup(entry)) for (const child of childrenOf(entry, this.targets)) this.addUnit(child, depth + 1, types);
    else
      for (const way of this.waysOf(entry, depth, types))
        this.loadOuts.push({ unit: nameOf(entry), bundle: squad ? merged(way, squad) : way });
  }
}

/** Every way of fielding each unit of a catalogue. */
export function loadOutsIn(catalogue: Element, targets: Targets): LoadOut[] {
  const walk = new Walk(targets);
  const units = childrenOf(catalogue, targets);
  // A library offers nothing itself.
  for (const unit of units.length > 0 ? units : listed(catalogue, "selectionEntry")) walk.addUnit(unit, 0, []);
  return walk.loadOuts;
}
