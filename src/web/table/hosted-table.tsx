import { Plus, Undo2, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { seatLink } from "../../table/links.ts";
import { type Listing, type Place, type Rearrangement, ROLES } from "../../table/protocol.ts";
import { Button } from "../parts/button.tsx";
import { Check, Chips, Segments, Select, toggled } from "../parts/choices.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { TextField } from "../parts/fields.tsx";
import { More, Section } from "../parts/layout.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import { useDraft } from "../parts/use-draft.ts";
import { useWords } from "../settings.ts";

function AddSeat({ table, onAdd, onClose }: { table: Listing; onAdd(place: Place): void; onClose(): void }): ReactNode {
  const t = useWords();
  const [draft, change] = useDraft<Required<Place>>({ name: "", role: "player", side: "a", characters: [] });
  const { role, side, characters } = draft;
  const nameOf = (id: number): string => table.characters.find((one) => one.id === id)?.name ?? "";
  const forces = table.game === "campaign";
  const add = (): void => {
    const own = forces ? { side } : { characters };
    const usual = forces ? side.toUpperCase() : characters.map(nameOf).join(", ").slice(0, LONGEST_LABEL);
    onAdd(role === "player" ? { name: draft.name.trim() || usual, role, ...own } : { name: draft.name.trim(), role });
    onClose();
  };
  const action = (
    <Button type="submit" look="primary">
      {t("app.add")}
    </Button>
  );
  return (
    <Dialog title={t("table.add-seat")} onClose={onClose} onSubmit={add} actions={action}>
      <Select
        label={t("table.role")}
        value={role}
        options={ROLES}
        nameOf={(id) => t(`role.${id}`)}
        onChange={(id) => change({ role: id })}
      />
      {role === "player" &&
        (forces ? (
          <Segments
            label={t("table.force")}
            value={side}
            options={["a", "b"]}
            nameOf={(id) => id.toUpperCase()}
            onChange={(id) => change({ side: id })}
          />
        ) : (
          <Chips
            label={t("table.characters")}
            options={table.characters.map(({ id }) => id)}
            chosen={characters}
            nameOf={nameOf}
            onTap={(id) => change({ characters: toggled(characters, id) })}
          />
        ))}
      <TextField
        label={t("app.name")}
        maxLength={LONGEST_LABEL}
        value={draft.name}
        onChange={(name) => change({ name })}
      />
    </Dialog>
  );
}

interface Props {
  readonly table: Listing;
  readonly address: string;
  onChange(change: Rearrangement): void;
  onClose(): void;
}

/** Each link is folded away, so that showing one player their code does not show them another's. */
export function HostedTable({ table, address, onChange, onClose }: Props): ReactNode {
  const t = useWords();
  const [adding, setAdding] = useState(false);
  return (
    <Section title={table.name}>
      {table.seats.map((seat) => {
        const name = seat.name || t(`role.${seat.role}`);
        const link = seatLink(address, seat);
        return (
          <More key={seat.id} title={name}>
            <QrCode text={link} label={t("table.code", { name })} />
            <TextField label={name} hideLabel value={link} onChange={() => {}} />
            <div className="row">
              <a className="button" href={seatLink("", seat)}>
                {t("table.sit")}
              </a>
              <Button icon={X} onClick={() => onChange({ revoke: seat.id })}>
                {t("table.revoke", { name })}
              </Button>
            </div>
          </More>
        );
      })}
      <Check label={t("table.real-dice")} value={table.realDice} onChange={(realDice) => onChange({ realDice })} />
      <div className="row">
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {t("table.add-seat")}
        </Button>
        <Button icon={Undo2} onClick={() => confirm(t("table.sure-to-close")) && onClose()}>
          {t("table.bring-back")}
        </Button>
      </div>
      {adding && <AddSeat table={table} onAdd={(add) => onChange({ add })} onClose={() => setAdding(false)} />}
    </Section>
  );
}
