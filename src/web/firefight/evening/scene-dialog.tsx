import { Copy, FlaskConical, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { lossesWith, type NamedScene, sceneAsScenario, withoutPictures } from "../../../games/firefight/index.ts";
import { LONGEST_LABEL } from "../../../stored/fields.ts";
import { FIREFIGHT_LIMITS, type FirefightCommand } from "../../../stored/firefight.ts";
import { CommandDialog } from "../../game/command-dialog.tsx";
import { handedOver } from "../../lab/playtest/handed-over.ts";
import { Button } from "../../parts/button.tsx";
import { TextArea, TextField } from "../../parts/fields.tsx";
import { Notice } from "../../parts/layout.tsx";
import { numbered } from "../../parts/numbered.ts";
import { go } from "../../router.ts";
import { useWords } from "../../settings.ts";
import { useFirefight } from "../use-firefight.ts";

/** What a copy's number adds to a name, at most. */
const SUFFIX = ", copie 100".length;

export function SceneDialog({ scene, onClose }: { scene: NamedScene; onClose(): void }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const { id } = scene;
  const [name, setName] = useState(scene.name);
  const [notes, setNotes] = useState(scene.notes);
  const [notice, setNotice] = useState<"delete" | "unrated">();
  const names = state.evening?.scenes.map((one) => one.name) ?? [];
  const isChanged = name !== scene.name || notes !== scene.notes;
  const command: FirefightCommand | undefined = isChanged ? { type: "edit-scene", id, name, notes } : undefined;
  const saved = async (): Promise<boolean> => !command || run(command);
  const copy = async (): Promise<void> => {
    const stem = name.trim().slice(0, LONGEST_LABEL - SUFFIX);
    const [next = ""] = numbered(1, (n) => t("scenes.copy-name", { name: stem, n }), names);
    if ((await saved()) && (await run({ type: "add-scene", name: next, like: id }))) onClose();
  };
  const rate = async (): Promise<void> => {
    const scenario = sceneAsScenario(withoutPictures(state), id);
    if (!scenario) return setNotice("unrated");
    if (!(await saved())) return;
    const { printFirefightScenario } = await import("../../../formats/scenario/firefight/print.ts");
    handedOver.set({ id: "scene", name, text: printFirefightScenario(scenario) });
    go("lab", "playtest", "scene");
  };
  const items = lossesWith(state, scene);
  const answers = (
    <>
      <Button onClick={async () => (await run({ type: "delete-scene", id })) && onClose()}>{t("app.delete")}</Button>
      <Button onClick={() => setNotice(undefined)}>{t("scenes.keep")}</Button>
    </>
  );
  return (
    <CommandDialog title={scene.name} label={t("app.save")} command={command} onClose={onClose}>
      <TextField
        label={t("app.name")}
        required
        pattern=".*\S.*"
        maxLength={LONGEST_LABEL}
        value={name}
        onChange={setName}
      />
      <TextArea label={t("scenes.notes")} maxLength={FIREFIGHT_LIMITS.notes} value={notes} onChange={setNotes} />
      {notice === "unrated" && <Notice alarm>{t("scenes.unrated")}</Notice>}
      {notice === "delete" ? (
        <Notice alarm actions={answers}>
          {t("scenes.delete-ask", { name: scene.name })} {items.length > 0 && t("evening.lost", { items })}{" "}
          {t("scenes.delete-undo")}
        </Notice>
      ) : (
        <div className="row">
          <Button icon={FlaskConical} onClick={rate}>
            {t("scenes.rate")}
          </Button>
          <Button icon={Copy} onClick={copy}>
            {t("scenes.copy")}
          </Button>
          <Button icon={Trash2} disabled={names.length < 2} onClick={() => setNotice("delete")}>
            {t("app.delete")}
          </Button>
        </div>
      )}
    </CommandDialog>
  );
}
