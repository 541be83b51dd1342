import { Document, isScalar, isSeq, visit } from "yaml";
import type { Pack } from "../../packs/pack.ts";
import { PACK_HEADER, SECTIONS } from "./format.ts";
import { withNewMarked } from "./misspelt.ts";

export function printPack(kept: Pack): string {
  const pack = withNewMarked(kept);
  const sections = SECTIONS.filter((key) => Object.keys(pack[key] ?? {}).length > 0).map((key) => [key, pack[key]]);
  const document = new Document(
    { ...PACK_HEADER, name: pack.name, ...Object.fromEntries(sections) },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every((one) => isScalar(one) || isSeq(one));
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
