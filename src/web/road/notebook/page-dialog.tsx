import { Crosshair, Plus, Trash2, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Detail } from "../../../dice/fact.ts";
import { stepTold } from "../../../games/road/index.ts";
import { LONGEST_TEXT } from "../../../stored/fields.ts";
import { NOTEBOOK_LIMITS, type Page, type Passage } from "../../../stored/road/notebook.ts";
import { ROAD_LIMITS } from "../../../stored/road/sheet.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import { CommandDialog } from "../../game/command-dialog.tsx";
import { Button, IconButton } from "../../parts/button.tsx";
import { Segments, Select } from "../../parts/choices.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { NumberField, TextArea } from "../../parts/fields.tsx";
import { placed } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { conditionsTold } from "../reading/ways.tsx";
import { useRoad } from "../use-road.ts";
import { type Branch, branchesOf, type Path, sequelsOf, withChange } from "./branches.ts";

const ENDINGS = ["none", "win", "lose"] as const;
const BLANK: Page = {};

const outcomeTold = (outcome: string): Detail => (/\d/.test(outcome) ? outcome : { tag: `book-map.if-${outcome}` });

interface ToldProps {
  readonly passage: Passage;
  readonly path: Path;
  onChange(path: Path, change: Passage): void;
}

function Told({ passage: { steps = [], ways = [], end }, path, onChange }: ToldProps): ReactNode {
  const t = useWords();
  const { sheet } = useRoad();
  return (
    <ul className="passage-told">
      {placed(steps).map(({ item: step, place, key }) => (
        <li key={key}>
          <div className="row">
            <strong className="grow">{t.title(stepTold(step))}</strong>
            <IconButton
              icon={X}
              label={t("app.remove", { what: stepTold(step) })}
              onClick={() => onChange(path, { steps: steps.toSpliced(place, 1) })}
            />
          </div>
          {sequelsOf(step).map(([outcome, sequel]) => (
            <div key={outcome}>
              <span className="hint">{t.title(outcomeTold(outcome))}</span>
              <Told passage={sequel} path={[...path, [place, outcome]]} onChange={onChange} />
            </div>
          ))}
        </li>
      ))}
      {placed(ways).map(({ item: way, place, key }) => (
        <li key={`way ${key}`} className="row">
          <span className="grow">
            <strong>→ {way.to}</strong> {way.text}
            <span className="hint">{conditionsTold(t, sheet, way)}</span>
          </span>
          <IconButton
            icon={X}
            label={t("book-map.remove-way", { paragraph: way.to })}
            onClick={() => onChange(path, { ways: ways.toSpliced(place, 1) })}
          />
        </li>
      ))}
      {end && <li>{t(`book-map.${end}`)}</li>}
      {steps.length + ways.length === 0 && !end && <li className="hint">{t("book-map.nothing-known")}</li>}
    </ul>
  );
}

interface Props {
  readonly paragraph: number;
  readonly page: Page | undefined;
  /** Written, but not reached: nothing of it is shown. */
  readonly isHidden: boolean;
  /** Makes this paragraph the goal of the plan. */
  onAim(paragraph: number): void;
  onClose(): void;
}

function Editor({ paragraph, page = BLANK, onClose, children }: Props & { children: ReactNode }): ReactNode {
  const t = useWords();
  const { run } = useRoad();
  const [draft, setDraft] = useState(page);
  const [added, setAdded] = useState<number>();
  const branches = branchesOf(draft).filter(({ path }) => path.length <= NOTEBOOK_LIMITS.depth);
  const [picked, choose] = useState(() =>
    Math.max(
      0,
      branches.findIndex(({ passage }) => passage.ways),
    ),
  );
  // Removing a step takes its branches with it.
  const chosen = picked < branches.length ? picked : 0;
  const { path = [], passage = {} }: Partial<Branch> = branches[chosen] ?? {};
  const { ways = [] } = passage;
  const isNew = added !== undefined && ways.every(({ to }) => to !== added);
  // A number that is typed and not yet added is saved too.
  const edited = isNew ? withChange(draft, path, { ways: [...ways, { to: added }], end: undefined }) : draft;
  const add = (): void => {
    setDraft(edited);
    setAdded(undefined);
  };
  const nameOf = (index: number): string => {
    const after = branches[index]?.after;
    if (!after) return t("book-map.at-the-end");
    return t("book-map.after", { step: stepTold(after.step), outcome: outcomeTold(after.outcome) });
  };
  const forget = async (): Promise<unknown> => (await run({ type: "set-page", paragraph })) && onClose();
  return (
    <CommandDialog<RoadCommand>
      title={t("road.paragraph", { paragraph })}
      label={t("app.save")}
      command={edited === page ? undefined : { type: "set-page", paragraph, page: edited }}
      actions={
        page !== BLANK && (
          <Button icon={Trash2} onClick={forget}>
            {t("book-map.forget")}
          </Button>
        )
      }
      onClose={onClose}
    >
      {children}
      {draft.text && <p className="prose">{draft.text}</p>}
      {!!draft.died && <p>{t("reading.died", { count: draft.died })}</p>}
      <Told passage={draft} path={[]} onChange={(at, change) => setDraft(withChange(draft, at, change))} />
      {branches.length > 1 && (
        <Select
          label={t("book-map.where")}
          value={chosen}
          options={[...branches.keys()]}
          nameOf={nameOf}
          onChange={choose}
        />
      )}
      {ways.length < NOTEBOOK_LIMITS.ways && (
        <NumberField
          label={t("book-map.other-way")}
          required={false}
          min={1}
          max={ROAD_LIMITS.paragraph}
          value={added}
          onChange={setAdded}
          after={<IconButton icon={Plus} label={t("app.add")} onClick={add} />}
        />
      )}
      <Segments
        label={t("reading.ends-here")}
        value={passage.end ?? "none"}
        options={ENDINGS}
        nameOf={(id) => t(`book-map.end-${id}`)}
        onChange={(end) =>
          setDraft(withChange(draft, path, end === "none" ? { end: undefined } : { end, ways: undefined }))
        }
      />
      <TextArea
        label={t("book-map.note")}
        maxLength={LONGEST_TEXT}
        value={draft.note ?? ""}
        onChange={(note) => setDraft({ ...draft, note: note || undefined })}
      />
    </CommandDialog>
  );
}

/** What is known of a paragraph, and what the reader can add to it. */
export function PageDialog(props: Props): ReactNode {
  const t = useWords();
  const { paragraph, isHidden, onAim, onClose } = props;
  const aim = (): void => {
    onAim(paragraph);
    onClose();
  };
  const aimButton = (
    <Button icon={Crosshair} onClick={aim}>
      {t("book-map.aim")}
    </Button>
  );
  if (!isHidden) return <Editor {...props}>{aimButton}</Editor>;
  return (
    <Dialog title={t("road.paragraph", { paragraph })} onClose={onClose}>
      <p>{t("book-map.not-reached")}</p>
      {aimButton}
    </Dialog>
  );
}
