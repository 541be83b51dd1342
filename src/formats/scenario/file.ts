import { refuse } from "../../dice/input-error.ts";
import { decode, fromFile } from "../decode.ts";
import { parseYaml, type Spot } from "../yaml/tree.ts";
import { LARGEST_PICTURE, LARGEST_SCENARIO } from "./format.ts";

// From a file to its tree, for either game's scenario.

function checkLength(length: number, most: number): void {
  if (length > most) refuse({ tag: "error.file-size", megabytes: most / 1e6 });
}

const PICTURE = /data:image\/\w+;base64,[\w+/=\s]*/;

export function treeOf(typed: string): Spot {
  checkLength(typed.length, LARGEST_SCENARIO + LARGEST_PICTURE);
  checkLength(typed.length - (PICTURE.exec(typed)?.[0].length ?? 0), LARGEST_SCENARIO);
  return parseYaml(typed);
}

export function readWith<Scenario>(
  name: string,
  bytes: Uint8Array,
  parse: (typed: string) => Scenario,
): Promise<Scenario> {
  return fromFile(name, async () => {
    checkLength(bytes.length, LARGEST_SCENARIO + LARGEST_PICTURE);
    return parse(await decode(bytes));
  });
}
