import type { ReactNode } from "react";
import { type BaseRules, FORMULAS, type FormulaSlot } from "../../../rules/firearms/base-rules.ts";
import { TextField } from "../../parts/fields.tsx";
import { useWords } from "../../settings.ts";
import { formulaAt, withFormula } from "./answers.ts";
import type { Mistake } from "./mistakes.ts";

export interface StepProps {
  readonly rules: BaseRules;
  readonly mistake?: Mistake;
  readonly onChange: (rules: BaseRules) => void;
}

const LONGEST = 200;
const OPTIONAL = /critical|fumble|unaware|painLimit/;

interface FormulaProps extends Omit<StepProps, "onChange"> {
  readonly label: string;
  readonly path: string;
  readonly onChange: (formula: string) => void;
}

export function FormulaField({ rules, mistake, label, path, onChange }: FormulaProps): ReactNode {
  const t = useWords();
  const error = mistake?.path === path ? t.title(mistake.cause) : undefined;
  return (
    <TextField
      className="formula"
      autoCapitalize="off"
      spellCheck={false}
      maxLength={LONGEST}
      value={formulaAt(rules, path) ?? ""}
      {...{ label, error, onChange }}
    />
  );
}

/** What the formula at a path may name. */
export function Names({ rules, path }: { rules: BaseRules; path: string }): ReactNode {
  const t = useWords();
  const slot: FormulaSlot | undefined = Object.entries(FORMULAS).find(([start]) => path.startsWith(start))?.[1];
  const own = slot?.names.filter((name) => name !== "points" || rules.health.points !== undefined) ?? [];
  const names = [...own, ...(slot?.traits ? Object.keys(rules.traits) : [])].join(", ") || "—";
  return <p className="hint">{t(slot?.dice ? "builder.names-dice" : "builder.names", { names })}</p>;
}

/** With `alike`, they all take the same names, which are listed once. */
export function Formulas({
  paths,
  alike,
  ...props
}: StepProps & { paths: readonly string[]; alike?: boolean }): ReactNode {
  const t = useWords();
  const { rules, onChange } = props;
  return (
    <>
      <div className={alike ? "pair" : "stack"}>
        {paths.map((path) => (
          <div key={path}>
            <FormulaField
              {...props}
              path={path}
              label={t(`formula.${path.replace("/", "-")}`)}
              onChange={(text) => onChange(withFormula(rules, path, !text && OPTIONAL.test(path) ? undefined : text))}
            />
            {!alike && <Names rules={rules} path={path} />}
          </div>
        ))}
      </div>
      {alike && <Names rules={rules} path={paths[0] ?? ""} />}
    </>
  );
}
