import { ChevronUp, Plus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { ESTIMATE, lossesWith, type NamedScene, usualParty, withoutPictures } from "../../../games/firefight/index.ts";
import { LONGEST_LABEL } from "../../../stored/fields.ts";
import type { FirefightCommand } from "../../../stored/firefight.ts";
import { CommandDialog } from "../../game/command-dialog.tsx";
import { Button, IconButton } from "../../parts/button.tsx";
import { Segments } from "../../parts/choices.tsx";
import { TextField } from "../../parts/fields.tsx";
import { Section } from "../../parts/layout.tsx";
import { numbered } from "../../parts/numbered.ts";
import { Gauge } from "../../parts/odds.tsx";
import { useWords } from "../../settings.ts";
import { useSolved } from "../../solver/solver.ts";
import { useFirefight } from "../use-firefight.ts";
import { SceneDialog } from "./scene-dialog.tsx";

function NewScene({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { evening, characters } = state;
  const taken = evening?.scenes.map((scene) => scene.name) ?? [];
  const [usual = ""] = numbered(1, (n) => t("scenes.nth", { n }), taken);
  const [name, setName] = useState("");
  const [side, setSide] = useState(usualParty(state) ?? t("roster.players"));
  const sides = [...new Set(characters.map((one) => one.side))];
  return (
    <CommandDialog<FirefightCommand>
      title={t("scenes.add")}
      label={t("app.add")}
      command={{ type: "add-scene", name: name.trim() || usual, ...(!evening && { side }) }}
      onClose={onClose}
    >
      <TextField label={t("app.name")} placeholder={usual} maxLength={LONGEST_LABEL} value={name} onChange={setName} />
      {!evening && sides.length > 1 && (
        <Segments
          label={t("scenes.party-side")}
          value={side}
          options={sides}
          nameOf={(one) => one || t("forecast.no-side")}
          onChange={setSide}
        />
      )}
    </CommandDialog>
  );
}

function Row({ scene, place, onEdit }: { scene: NamedScene; place: number; onEdit(): void }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const { id, name } = scene;
  const isOpen = id === state.evening?.open;
  const light = useMemo(() => withoutPictures(state), [state]);
  const { value, error } = useSolved("estimateScene", [light, id]);
  const items = lossesWith(state, scene);
  const figures = value && {
    wins: value.wins.value,
    margin: value.wins.margin,
    fallen: value.fallen.value,
    size: value.size,
  };
  const estimate = figures ? t("scenes.estimate", figures) : figures === false ? t("scenes.no-fight") : "…";
  return (
    <li aria-current={isOpen || undefined}>
      <button type="button" className="line-main meter" onClick={onEdit}>
        <span className="span-all">
          <strong>{name}</strong> {isOpen && <small className="hint inline">{t("scenes.on-table")}</small>}
        </span>
        <span className="hint span-all">{items.length > 0 ? t("journal.list", { items }) : t("scenes.empty")}</span>
        <span className="hint span-all scene-estimate">{error ? t.title(error) : estimate}</span>
        {value !== false && <Gauge value={value?.wins.value} />}
      </button>
      {!isOpen && (
        <Button aria-label={t("scenes.open-one", { name })} onClick={() => run({ type: "open-scene", id })}>
          {t("scenes.open")}
        </Button>
      )}
      <IconButton
        icon={ChevronUp}
        label={t("scenes.earlier", { name })}
        disabled={place === 0}
        onClick={() => run({ type: "edit-scene", id, to: place - 1 })}
      />
    </li>
  );
}

export function SceneList(): ReactNode {
  const t = useWords();
  const { evening } = useFirefight().state;
  const [shown, show] = useState<number | "new">();
  const close = (): void => show(undefined);
  const edited = evening?.scenes.find(({ id }) => id === shown);
  const notes = evening?.scenes.find(({ id }) => id === evening.open)?.notes;
  return (
    <Section title={t("tab.scenes")}>
      <ol className="lines">
        {evening?.scenes.map((scene, place) => (
          <Row key={scene.id} scene={scene} place={place} onEdit={() => show(scene.id)} />
        ))}
      </ol>
      {notes && <p className="gm-note">{notes}</p>}
      <p className="hint">{evening ? t("scenes.method", { distance: ESTIMATE.distance }) : t("scenes.about")}</p>
      <Button icon={Plus} onClick={() => show("new")}>
        {t(evening ? "scenes.add" : "scenes.first")}
      </Button>
      {shown === "new" && <NewScene onClose={close} />}
      {edited && <SceneDialog scene={edited} onClose={close} />}
    </Section>
  );
}
