import { CAMPAIGN_LIMITS } from "../../../stored/campaign/schema.ts";
import { skillsOfType } from "../troop-types.ts";
import { asOption, type Bundle, bundleOf, merged } from "./bundle.ts";
import type { LoadOut } from "./catalogue.ts";
import { type Element, listed, nameOf } from "./xml.ts";

export interface Chosen extends LoadOut {
  readonly name?: string;
  readonly group?: string;
}

/** A roster holds a copy of all that it uses. */
const ownOf = (selection: Element): Bundle => bundleOf(selection, new Map());

const numberOf = ({ attributes }: Element): number =>
  Math.min(Math.max(Math.trunc(Number(attributes.number)) || 1, 1), CAMPAIGN_LIMITS.pieces);

const isModel = (selection: Element): boolean =>
  selection.attributes.type === "model" && ownOf(selection).profiles.length > 0;

/** With its upgrades, for one of `count` models. */
function equipped(selection: Element, count: number): Bundle {
  const upgrades = listed(selection, "selection")
    .filter((child) => !isModel(child))
    .map((child) => {
      const bundle = asOption(nameOf(child), equipped(child, count));
      const isPair = numberOf(child) === 2 * count;
      return isPair ? { ...bundle, weapons: bundle.weapons.map((name) => `2 ${name}`) } : bundle;
    });
  return merged(ownOf(selection), ...upgrades);
}

function modelsOf(selection: Element, types: readonly string[], squad?: Bundle): Chosen[] {
  const count = numberOf(selection);
  const whole = merged(equipped(selection, count), ...(squad ? [squad] : []));
  // Costs are those of the whole selection.
  const bundle = { ...whole, types: [...whole.types, ...types], points: whole.points / count, swc: whole.swc / count };
  const one = { unit: nameOf(selection), name: selection.attributes.customName || undefined, bundle };
  const isSquad = whole.profiles.length === 0;
  const models = listed(selection, "selection")
    .filter(isModel)
    .flatMap((child, place) =>
      modelsOf(child, [], isSquad ? { ...bundle, ...(place > 0 && { points: 0, swc: 0 }) } : undefined),
    );
  return [...(isSquad && models.length > 0 ? [] : Array<Chosen>(count).fill(one)), ...models];
}

/** Selections lie in forces, which may nest, and in version 1 in the categories of a force. */
export function chosenIn(parent: Element, inherited?: string): Chosen[] {
  const title = parent.attributes.customName || nameOf(parent);
  const group = (parent.tag === "roster" ? undefined : /\bgroupe?\b\D*(\d+)/i.exec(title)?.[1]) ?? inherited;
  const types = parent.tag === "category" && skillsOfType(title) ? [title] : [];
  return [
    ...listed(parent, "selection").flatMap((selection) => modelsOf(selection, types).map((one) => ({ ...one, group }))),
    ...listed(parent, "force", "category").flatMap((child) => chosenIn(child, group)),
  ];
}
