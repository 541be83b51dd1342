import { Dice5, Dices, Ellipsis, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../parts/button.tsx";
import { Chance } from "../../parts/odds.tsx";
import { useWords } from "../../settings.ts";
import { useTrialOdds } from "../trials.tsx";
import { useRoad } from "../use-road.ts";
import type { Drawer } from "./use-drawer.ts";

function Test({ of }: { of: "luck" | "skill" }): ReactNode {
  const t = useWords();
  const { run } = useRoad();
  const chance = useTrialOdds({ of });
  const title = t(`road.test-${of}`);
  const score = t(`score.${of}`);
  return (
    <Button
      className="test"
      title={title}
      aria-label={chance === undefined ? title : `${title}, ${t.percent(chance)} ${score}`}
      onClick={() => run({ type: `test-${of}` })}
    >
      <Chance value={chance} /> {score}
    </Button>
  );
}

interface Props {
  readonly drawer: Drawer | undefined;
  /** Nothing during a fight, which leaves no room for a drawer. */
  readonly onDrawer?: (drawer: Drawer | undefined) => void;
}

/** What most paragraphs ask for, one tap each. */
export function AtHand({ drawer, onDrawer }: Props): ReactNode {
  const t = useWords();
  const { run } = useRoad();
  const opener = (id: Drawer): object => ({
    "aria-expanded": drawer === id,
    onClick: () => onDrawer?.(drawer === id ? undefined : id),
  });
  return (
    <div className="at-hand">
      <Test of="luck" />
      <Test of="skill" />
      <Button icon={Dice5} onClick={() => run({ type: "free-roll", notation: "1d6" })}>
        1d6
      </Button>
      <Button icon={Dices} onClick={() => run({ type: "free-roll", notation: "2d6" })}>
        2d6
      </Button>
      {onDrawer && (
        <>
          <Button icon={Swords} {...opener("fight")}>
            {t("reading.fight")}
          </Button>
          <Button icon={Ellipsis} {...opener("trials")}>
            {t("reading.more")}
          </Button>
        </>
      )}
    </div>
  );
}
