import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Piece } from "../../games/campaign/index.ts";
import {
  areFriends,
  contactWith,
  findPiece,
  isMark,
  isMeasurable,
  isWatchful,
  marksFor,
  terrainOf,
  USUAL_RANGE,
  whoIs,
} from "../../games/campaign/index.ts";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import type { Contact } from "../../stored/campaign/schema.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { Chips } from "../parts/choices.tsx";
import { More } from "../parts/layout.tsx";
import { LengthStepper } from "../parts/length-field.tsx";
import { useWords } from "../settings.ts";
import { useCampaign } from "./use-campaign.ts";

/** Past this many, only the standing enemies are on show. */
const FEW = 12;

interface Props {
  readonly self: Piece;
  readonly contacts: readonly Contact[];
  readonly onChange: (contacts: Contact[]) => void;
  /** Those measured for the first skill cannot be taken back. */
  readonly fixed?: readonly Contact[];
}

/** What the players measured for one active model: who it meets, how far away, and behind what. */
export function Measures({ self, contacts, onChange, fixed = [] }: Props): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const own = contacts.filter(({ by }) => by === self.id);
  const rank = (piece: Piece): number =>
    !isWatchful(piece) ? 1 : areFriends(self, piece) || piece.condition !== "up" ? 2 : 0;
  const others = state.pieces.filter(
    (piece) =>
      piece !== self &&
      isMeasurable(piece) &&
      piece.inside !== self.id &&
      !own.some((contact) => contact.with === piece.id),
  );
  const nameOf = (id: number): string => t.title(whoIs(findPiece(state, id) ?? self));
  const meet = (id: number): void =>
    onChange([...contacts, contactWith(self.id, id, rank(findPiece(state, id) ?? self) === 0 ? USUAL_RANGE : 0)]);
  const ranked = others.toSorted((a, b) => rank(a) - rank(b));
  const shown = ranked.filter((piece) => ranked.length <= FEW || rank(piece) === 0);
  const folded = ranked.slice(shown.length);
  const choices = (label: string, pieces: readonly Piece[], hideLabel?: boolean): ReactNode => (
    <Chips
      label={label}
      hideLabel={hideLabel}
      options={pieces.map(({ id }) => id)}
      chosen={[]}
      nameOf={(id) => `+ ${nameOf(id)}`}
      onTap={meet}
    />
  );
  const screens = state.mission.terrain.filter((id) => terrainOf(state, id).visibility !== "normal");
  return (
    <>
      {choices(t("order.meets", { who: whoIs(self) }), shown)}
      {folded.length > 0 && (
        <More title={t("order.meets-others", { count: folded.length })} quiet>
          {choices(t("order.meets-others", { count: folded.length }), folded, true)}
        </More>
      )}
      {own.map((contact) => {
        const change = (changed: Partial<Contact>): void =>
          onChange(contacts.map((one) => (one === contact ? { ...one, ...changed } : one)));
        const marks = marksFor(state, self, findPiece(state, contact.with) ?? self);
        const name = nameOf(contact.with);
        return (
          <div key={contact.with} className="card measure">
            <div className="row end">
              <LengthStepper
                label={t("order.range", { name })}
                decimal
                max={INFINITY_LIMITS.range}
                value={contact.range}
                onChange={(range) => change({ range, swept: undefined })}
              />
              <Button
                aria-pressed={contact.range === 0}
                onClick={() => change({ range: contact.range ? 0 : USUAL_RANGE, swept: undefined })}
              >
                {t("order.touching")}
              </Button>
              <IconButton
                icon={X}
                label={t("app.remove", { what: name })}
                disabled={fixed.some((one) => one.by === self.id && one.with === contact.with)}
                onClick={() => onChange(contacts.filter((one) => one !== contact))}
              />
            </div>
            {contact.swept && (
              <p className="hint">
                {t("order.swept", {
                  name,
                  ranges: contact.swept.map(([near, far]) => ({ tag: "order.stretch", near, far })),
                })}
              </p>
            )}
            <Chips
              label={name}
              hideLabel
              options={[...marks.slice(0, 4), ...screens, ...marks.slice(4)]}
              chosen={[...marks.filter((mark) => contact[mark]), contact.across]}
              nameOf={(id) =>
                isMark(id) ? t(`contact.${id}`) : t("order.through", { terrain: { tag: `terrain.${id}` } })
              }
              onTap={(id) =>
                change(isMark(id) ? { [id]: !contact[id] } : { across: id === contact.across ? "open" : id })
              }
            />
          </div>
        );
      })}
    </>
  );
}
