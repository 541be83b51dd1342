import type { ReactNode } from "react";
import { MOST_ORDERS } from "../../questions/orders.ts";
import { Button } from "../parts/button.tsx";
import { TextField } from "../parts/fields.tsx";
import { Notice, Section } from "../parts/layout.tsx";
import { Option } from "../parts/odds.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { Figure } from "./figure.tsx";
import { packFor } from "./link.ts";
import type { BenchProps } from "./pins.tsx";
import { allOf, withAll } from "./setup.ts";

type Props = BenchProps & { readonly goal: number };

function Foes({ bench: { setup }, change, goal }: Props): ReactNode {
  const t = useWords();
  const { value, error } = useSolved("labFoes", [setup, goal]);
  if (error) return <Notice alarm>{t.title(error)}</Notice>;
  if (!value) return <p aria-busy>…</p>;
  const foes = allOf(setup, "foe");
  return (
    <>
      <p className="hint">{t("lab.foes-hint")}</p>
      {value.map(({ skill, points, win }) => (
        <Option
          key={skill}
          title={t("lab.foe", { skill, points })}
          chance={win}
          chosen={foes[0] === `${skill}/${points}`}
          onClick={() => change({ setup: withAll(setup, "foe", foes.with(0, `${skill}/${points}`)) })}
        />
      ))}
    </>
  );
}

function Orders({ bench: { setup, pack }, goal }: Props): ReactNode {
  const t = useWords();
  const { value, error } = useSolved("labOrders", [setup, packFor(setup, pack)]);
  if (error) return <Notice alarm>{t.title(error)}</Notice>;
  if (!value) return <p aria-busy>…</p>;
  const { by, ever, mean } = value;
  if (ever === 0) return <Notice>{t("lab.never")}</Notice>;
  const count = by.findIndex((chance) => chance >= goal - 1e-12) + 1;
  const [title, across] = [t("measure.reactive-down"), t("lab.orders")];
  const short = t(by.length < MOST_ORDERS ? "lab.out-of-reach" : "lab.many-orders", { count: MOST_ORDERS });
  return (
    <>
      <div className="card lab-answer">
        <p>{count ? t("lab.needed", { count, chance: by[count - 1] }) : short}</p>
        <p>{mean === undefined ? t("lab.ever", { ever }) : t("lab.mean-orders", { mean })}</p>
        <p className="hint">{t("lab.orders-hint")}</p>
      </div>
      <Figure
        name={t("lab.by", { title, axes: { tag: "lab.orders" } })}
        drawing={{
          kind: "curves",
          title,
          across,
          isChance: true,
          xs: by.map((_, at) => at + 1),
          names: [title],
          rows: [by],
        }}
        sheet={[[across, title], ...by.map((chance, at) => [at + 1, chance])]}
      />
    </>
  );
}

/** What a designer asks of a fight or of an exchange. It waits to be asked, since it is many odds at once. */
export function DesignerQuestion(props: BenchProps): ReactNode {
  const t = useWords();
  const { bench, change } = props;
  const { what } = bench.setup;
  if (what !== "fight" && what !== "exchange") return null;
  const goal = Number(bench.goal?.replace(",", ".")) / 100;
  const isSound = goal >= 0.01 && goal <= 0.99;
  const Answer = what === "fight" ? Foes : Orders;
  const asked = bench.goal !== undefined;
  return (
    <Section title={t(`lab.question-${what}`)}>
      <div className="row end">
        {asked && (
          <TextField
            label={t("lab.goal")}
            inputMode="decimal"
            maxLength={6}
            value={bench.goal}
            error={isSound ? undefined : t("app.number", { min: 1, max: 99 })}
            onChange={(text) => change({ goal: text })}
          />
        )}
        <Button onClick={() => change({ goal: asked ? undefined : "70" })}>{t(asked ? "app.close" : "lab.ask")}</Button>
      </div>
      {isSound && <Answer {...props} goal={goal} />}
    </Section>
  );
}
