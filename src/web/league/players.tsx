import { Pencil, Plus, Trash2 } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { forcesOf, veteransOf, withId } from "../../games/league/index.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import type { LeagueForce, Member } from "../../stored/league.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { Button, IconButton } from "../parts/button.tsx";
import { TextField } from "../parts/fields.tsx";
import { Form, Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useLeague } from "./use-league.ts";

const ForceDialog = lazy(() => import("./force-dialog.tsx"));

function Enrol(): ReactNode {
  const t = useWords();
  const { run } = useLeague();
  const [typed, setTyped] = useState("");
  const names = typed.split(/[,;]/).flatMap((name) => name.trim() || []);
  const isTooLong = names.some((name) => name.length > LONGEST_LABEL);
  return (
    <Form onSubmit={async () => names.length > 0 && (await run({ type: "enrol", names })) && setTyped("")}>
      <TextField
        label={t("club.new-players")}
        hint={t("club.commas")}
        error={isTooLong ? t("club.too-long", { most: LONGEST_LABEL }) : undefined}
        value={typed}
        onChange={setTyped}
        after={<Button type="submit">{t("app.add")}</Button>}
      />
    </Form>
  );
}

interface Edited {
  readonly kind: "player" | "force";
  readonly id: number;
  readonly name: string;
}

function EditDialog({ kind, id, name, onClose }: Edited & { onClose(): void }): ReactNode {
  const t = useWords();
  const { state, run } = useLeague();
  const [typed, setTyped] = useState(name);
  const force = kind === "force" ? withId(state.forces, id) : undefined;
  const troopers = force && veteransOf(state, force).places.map((place) => force.sheets[place]?.name);
  return (
    <CommandDialog
      title={name}
      label={t("app.save")}
      command={typed === name ? undefined : { type: `rename-${kind}`, id, name: typed }}
      onClose={onClose}
      actions={
        <Button icon={Trash2} onClick={async () => (await run({ type: `remove-${kind}`, id })) && onClose()}>
          {t("app.delete")}
        </Button>
      }
    >
      <TextField label={t("app.name")} value={typed} onChange={setTyped} required maxLength={LONGEST_LABEL} />
      {troopers && <p>{t.say(troopers)}</p>}
    </CommandDialog>
  );
}

function ForceLine({ force, onEdit }: { force: LeagueForce; onEdit(): void }): ReactNode {
  const t = useWords();
  const { places, cost, lost, items } = veteransOf(useLeague().state, force);
  return (
    <li>
      <button type="button" className="line-main" onClick={onEdit}>
        <strong>{force.name}</strong>
        <span className="hint">{t("club.strength", { count: places.length, cost })}</span>
        {lost.length > 0 && <span className="hint">{t("club.lost", { lost })}</span>}
        {items.length > 0 && <span className="hint">{t("club.items", { items })}</span>}
      </button>
    </li>
  );
}

export function PlayersPanel(): ReactNode {
  const t = useWords();
  const { state } = useLeague();
  const [edited, setEdited] = useState<Edited>();
  const [recruiting, setRecruiting] = useState<Member>();
  const tools = (player: Member): ReactNode => (
    <>
      <Button look="quiet" icon={Plus} aria-label={t("club.add-force", player)} onClick={() => setRecruiting(player)}>
        {t("club.force")}
      </Button>
      <IconButton
        icon={Pencil}
        label={t("app.edit", { what: player.name })}
        onClick={() => setEdited({ kind: "player", ...player })}
      />
    </>
  );
  return (
    <>
      <Enrol />
      {state.players.map((player) => (
        <Section key={player.id} title={player.name} tools={tools(player)}>
          <ul className="lines">
            {forcesOf(state, player.id).map((force) => (
              <ForceLine key={force.id} force={force} onEdit={() => setEdited({ kind: "force", ...force })} />
            ))}
          </ul>
        </Section>
      ))}
      {edited && <EditDialog {...edited} onClose={() => setEdited(undefined)} />}
      <Suspense>{recruiting && <ForceDialog player={recruiting} onClose={() => setRecruiting(undefined)} />}</Suspense>
    </>
  );
}
