// An adventure solved by brute force, sharing no code with the product: every state is listed, with every choice in it.

const SIXES = [1, 2, 3, 4, 5, 6];
const TWO_DICE = SIXES.flatMap((a) => SIXES.map((b) => a + b));
const share = (holds) => TWO_DICE.filter(holds).length / 36;
const LEADS = Array.from({ length: 41 }, (_, place) =>
  TWO_DICE.reduce((sum, ours) => sum + share((theirs) => ours + place - 20 > theirs) / 36, 0),
);
const beats = (lead) => LEADS[lead + 20];
const amounts = (amount) =>
  (amount === "1d2" ? [1, 2] : [Number(amount)]).map((value, _, all) => [1 / all.length, value]);
const sure = (state) => [[1, state]];
const DEAD = { over: 0 };

/** What is left to do: steps, and then how the paragraph closes. */
function rest({ steps = [], ways, end }, otherwise) {
  const close = end ? [{ type: "end", end }] : ways ? [{ type: "ways", ways }] : otherwise;
  return [...steps, ...close];
}

const isChange = (step) => step?.type === "change" || step?.type === "item";

function changed(hero, step, later) {
  const next = (sheet) => ({ hero: sheet, due: later, hurried: isChange(later[0]) });
  if (step.type === "item")
    return sure(next({ ...hero, key: Math.max(0, Math.min(step.most, hero.key + step.count)) }));
  return amounts(step.amount).map(([chance, amount]) => {
    const value = Math.max(0, Math.min(hero.tops[step.what] ?? 99, hero[step.what] + (step.gain ? amount : -amount)));
    return [
      chance,
      value === 0 && ["stamina", "armour"].includes(step.what) ? DEAD : next({ ...hero, [step.what]: value }),
    ];
  });
}

function tested(hero, { trial, dice, sequels = {} }, later) {
  const to = (outcome, sheet = hero) => ({ hero: sheet, due: rest(sequels[outcome] ?? {}, later) });
  if (dice) return SIXES.map((face) => [1 / 6, to(face <= 2 ? "1-2" : "other")]);
  const pass = share((total) => total <= hero[trial.of]);
  const after = trial.of === "luck" ? { ...hero, luck: Math.max(0, hero.luck - 1) } : hero;
  return [
    [pass, to("pass", after)],
    [1 - pass, to("fail", after)],
  ];
}

function fightOptions(state) {
  const { hero, due, foes, round, wounds, floor, waiting, blow, fleeing } = state;
  const [{ terms, sequels = {} }, ...later] = due;
  const [attack, points] = terms.kind === "vehicle" ? ["firepower", "armour"] : ["skill", "stamina"];
  const usual = terms.kind === "hand" ? 1 : 2;
  const leave = (outcome) => {
    const scarred = wounds >= 2 && {
      skill: Math.max(0, hero.skill - 1),
      tops: { ...hero.tops, skill: hero.tops.skill - 1 },
    };
    const goesOn = outcome === "won" || outcome === "undecided";
    return [
      sure({
        hero: { ...hero, ...scarred },
        due: rest(sequels[outcome] ?? {}, goesOn || sequels[outcome] ? later : []),
      }),
    ];
  };
  const hurt = (foe, damage) => foes.with(foe, Math.max(0, foes[foe] - damage));
  if (blow) {
    const land = (damage, luck) => {
      const sheet = { ...hero, luck, [points]: Math.max(0, hero[points] - (blow.dealt ? 0 : damage)) };
      const more = terms.lastingWound && !blow.dealt && damage > 0 ? 1 : 0;
      return {
        ...state,
        blow: undefined,
        hero: sheet,
        wounds: Math.min(2, wounds + more),
        foes: hurt(blow.foe, blow.dealt ? damage : 0),
      };
    };
    const lucky = share((total) => total <= hero.luck);
    const [good, bad] = blow.dealt ? [2, -1] : [-1, 1];
    const test = [
      [lucky, land(blow.damage + good, hero.luck - 1)],
      [1 - lucky, land(blow.damage + bad, hero.luck - 1)],
    ];
    return [sure(land(blow.damage, hero.luck)), ...(terms.kind === "classic" && hero.luck > 0 ? [test] : [])];
  }
  if (hero[points] <= floor) return hero[points] === 0 ? [sure(DEAD)] : leave("knocked-out");
  if (fleeing) return leave("escaped");
  const standing = [...foes.keys()].filter((foe) => foes[foe] > 0);
  if (standing.length === 0) return leave("won");
  const clash = (foe, isTarget, left) => {
    const lead = hero[attack] - terms.foes[foe].skill + (hero.key && !terms.unarmed ? 1 : 0);
    const [win, lose] = [beats(lead), beats(-lead)];
    const next = { ...state, waiting: left };
    const blows = (chance, dealt, amount = usual) =>
      amounts(amount).map(([part, damage]) => [chance * part, { ...next, blow: { foe, dealt, damage } }]);
    return [
      ...(isTarget ? blows(win, true, terms.hero?.damage) : [[win, next]]),
      ...blows(lose, false, terms.foes[foe].damage),
      [1 - win - lose, next],
    ];
  };
  if (waiting?.length) return [clash(waiting[0], false, waiting.slice(1))];
  if (waiting) {
    const next = { ...state, waiting: undefined, round: Math.min(terms.rounds ?? terms.escape?.after ?? 0, round + 1) };
    const hits = terms.ally ? beats(terms.ally.skill - terms.foes[standing[0]].skill) : 0;
    return [
      [
        [hits, { ...next, foes: hurt(standing[0], 1) }],
        [1 - hits, next],
      ],
    ];
  }
  if (round >= (terms.rounds ?? 9)) return leave("undecided");
  const engaged = terms.inTurn ? standing.slice(0, 1) : standing;
  const others = (target) => engaged.filter((foe) => foe !== target);
  const rocket = (foe) =>
    sure({ ...state, hero: { ...hero, rockets: hero.rockets - 1 }, foes: hurt(foe, 99), waiting: others(foe) });
  return [
    ...engaged.map((foe) => clash(foe, true, others(foe))),
    ...(terms.kind === "vehicle" && hero.rockets > 0 ? engaged.map(rocket) : []),
    ...(round >= (terms.escape?.after ?? 9)
      ? [sure({ ...state, fleeing: true, blow: { foe: 0, dealt: false, damage: 2 } })]
      : []),
  ];
}

function begun(hero, due) {
  const { terms } = due[0];
  const points = hero[terms.kind === "vehicle" ? "armour" : "stamina"];
  const most = terms.firstBlood ? 1 : terms.kind === "hand" ? 6 : 99;
  const foes = terms.foes.map((foe) => Math.min(most, foe.points));
  return { hero, due, foes, round: 0, wounds: 0, floor: Math.max(0, points - most) };
}

function optionsIn(pages, state) {
  if (state.foes) return fightOptions(state);
  const { hero, due, hurried } = state;
  const [step, ...later] = due;
  if (!step) return [];
  const healed = { ...hero, medkit: hero.medkit - 1, stamina: Math.min(hero.tops.stamina, hero.stamina + 4) };
  const doses = !hurried && hero.medkit > 0 && healed.stamina > hero.stamina ? [sure({ hero: healed, due })] : [];
  if (step.type === "end") return [sure({ over: Number(step.end === "win") })];
  if (step.type === "fight") return [sure(begun(hero, due)), ...doses];
  if (step.type !== "ways") return [isChange(step) ? changed(hero, step, later) : tested(hero, step, later), ...doses];
  const isOpen = ({ needs = {}, without = [] }) =>
    Object.entries(needs).every(([what, least]) => hero[what] >= least) && without.every((what) => !hero[what]);
  return [...step.ways.filter(isOpen).map(({ to }) => sure({ hero, due: rest(pages[to] ?? {}, []) })), ...doses];
}

/** The chance of a winning end. The one item is a `key`, which adds 1 to attacks. */
export function solveByHand({ start, pages }, hero) {
  const steps = new Map();
  const idOf = (step) =>
    steps.get(step.ways ?? step.end ?? step) ?? steps.set(step.ways ?? step.end ?? step, steps.size).size - 1;
  const places = new Map();
  const states = [];
  const placeOf = (state) => {
    const key = JSON.stringify({ ...state, due: state.due?.map(idOf) });
    if (!places.has(key)) places.set(key, states.push(state) - 1);
    return places.get(key);
  };
  placeOf({ hero, due: rest(pages[start], []) });
  const options = [];
  for (const state of states) {
    const open = "over" in state ? [] : optionsIn(pages, state);
    options.push(
      open.map((option) =>
        option.filter(([chance]) => chance > 1e-15).map(([chance, next]) => [chance, placeOf(next)]),
      ),
    );
  }
  const values = states.map(({ over = 0 }) => over);
  for (let rise = 1; rise > 1e-14; ) {
    rise = 0;
    for (let place = states.length - 1; place >= 0; place--) {
      for (const option of options[place]) {
        const value = option.reduce((sum, [chance, next]) => sum + chance * values[next], 0);
        rise = Math.max(rise, value - values[place]);
        values[place] = Math.max(values[place], value);
      }
    }
  }
  return values[0];
}
