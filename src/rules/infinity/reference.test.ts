import { expect, it } from "vitest";
import { chanceThat, expectNear } from "../../../tests/support/rule-checks.ts";
import { ammoOf, exchangeRule, side, trooper } from "../../../tests/support/sides.ts";
import { enumerate } from "../../odds/enumerate.ts";
import type { Declaration } from "./action.ts";

// Figures from Jonathan Polley's calculator (github.com/toadchild/inf-dice, branch 2e), rounded to 12 places.
// Active | reactive | 1, 2... wounds by the active side | by the reactive side | nothing | a winning dodge.
// "3x15 AP@13" is a burst of 3 at 15 or under, with AP ammunition of damage 13.
const CASES = `
1x12 N@13 | idle arm1 | .38 | - | .62
3x15 N@13 | idle arm1 | .396069 .351231 .103823 | - | .148877
3x12 N@13 | idle arm1 cover | .440454328125 .186526921875 .026330609375 | - | .346688140625
5x14 AP@15 | idle arm5 | .216358912 .339992576 .267137024 .104946688 .0164916224 | - | .0550731776
3x1 N@13 | idle arm1 | .135375 .007125 .000125 | - | .857375
3x0 N@13 | idle arm1 | - | - | 1
2x20 N@13 | idle arm3 | .49875 .275625 | - | .225625
1x23 N@13 | idle arm3 | .6 | - | .4
2x13 N@11 | idle arm8 cover | .095 .0025 | - | .9025
2x14 DA@13 | idle arm3 | .32375 .2959375 .13125 .03515625 | - | .21390625
1x14 EXP@14 | idle arm3 | .22730625 .29019375 .12326875 | - | .35923125
1x15 AP+EXP@14 | idle arm10 | .3009875 .2586375 .0739125 | - | .3664625
1x12 AP+DA@13 | idle arm5 cover | .28275 .084875 | - | .632375
3x14 Viral@13 | idle arm4 bts-3 | .2246015625 .290291015625 .224984375 .117685546875 .0369140625 .006591796875 | - | .098931640625
1x16 Monofilament@12 | idle arm8 | .5 | - | .5
1x13 E/M@13 | idle arm5 bts-6 | .26 | - | .74
1x14 Adhesive@0 | idle arm1 ph13 | .4725 | - | .5275
template Fire@14 | idle arm3 | .2475 .136125 .07486875 .0411778125 .022647796875 .012456288281 .006850958555 .003768027205 .002072414963 .00113982823 .000626905526 .000344798039 .000189638922 .000104301407 .000127479497 | - | .45
template N@13 | dodge6 arm1 | .42 | - | .28 | .3
1x12 N@13 arm1 | 1x12 N@13 arm1 | .262 | .262 | .476
1x13 N@13 arm1 | 1x12 N@13 arm1 | .3095 | .2455 | .445
2x13 N@11 arm1 | 1x10 N@13 arm1 | .39725 .091375 | .1313 | .380075
3x15 N@13 arm1 | 1x14 N@13 arm1 | .3828939 .2253561 .0541313 | .1302775 | .2073412
3x12 N@13 arm1 cover | 1x11 N@13 arm1 cover | .386302326563 .133303298437 .016863692188 | .1065015625 | .357029120313
3x9 N@13 arm1 | 1x16 DA@15 arm1 cover | .241331925 .046221825 .003741475 | .224362125 .2792558125 | .2050868375
3x15 N@13 arm1 | dodge12 arm1 | .39389955 .25633545 .06430985 | - | .1532114 | .13224375
4x14 N@15 arm4 cover | 1x12 AP+EXP@14 arm1 cover | .358281808891 .264563761664 .101759008891 .015828410277 | .043313665742 .045517968633 .015162950039 | .155572425863
5x15 AP@15 arm8 | 1x11 Shock@13 arm3 | .225609360772 .294469693359 .236568430801 .105488140488 .019883679631 | .044698910156 | .073281784793
2x14 DA@13 arm3 | 2x14 AP@13 arm3 | .1929375 .14814375 .038828125 .01079140625 | .2719860625 .05034446875 | .2869686875
2x13 Fire@14 arm2 | 1x11 N@13 arm2 | .165764 .1182256 .08219568 .0560736 .0376978752 .02505095424 .016489910016 .010769548493 .006987090586 .004507471245 .002893612884 .001849645812 .001177874336 .000747576711 .001274560477 | .14171875 | .32657625
3x15 N@13 arm1 cover | 3x10 N@13 arm2 bts-3 | .383716116117 .180587718258 .033287190789 | .157859854904 .018267208377 .001079721947 | .225202189607
3x15 Viral@13 arm1 | 4x14 N@14 arm5 bts-6 | .234402931063 .131221017413 .037141326407 .009853685823 .001439302351 .000149924973 | .260370890169 .09887813875 .026144263373 .003421573053 | .196976946624
4x15 N@15 arm4 cover | 4x11 N@14 arm5 bts-6 | .359163029561 .174692833198 .046122177217 .005242599348 | .169147095907 .021959423594 .001753987791 .000070382758 | .221848470626
5x15 AP@15 arm8 | 4x12 N@14 arm5 | .332986953116 .213460379218 .08978269702 .023135154402 .002801403456 | .157054226345 .018461746701 .001234628261 .000040051992 | .161042759488
5x15 N@15 arm3 | 5x12 N@15 arm3 | .336160918277 .194892856019 .073535316305 .016912394956 .001845390064 | .192479155445 .041175106462 .007359546015 .000979875996 .000066357295 | .134593083166
3x21 N@13 arm1 | 1x12 N@13 arm1 | .31410315 .37336185 .17689105 | .04779375 | .0878502
1x13 N@11 arm1 melee | 1x12 N@11 melee | .259 | .191875 | .549125
1x23 EXP@14 arm3 melee | 1x15 N@12 arm3 melee | .27459 .274185 .09368 | .10825 | .249295
1x24 AP@13 arm3 melee | 1x22 DA@13 arm3 melee | .37 | .2266875 .08071875 | .32259375
1x22 N@13 arm1 melee | 1x22 N@13 arm1 melee | .2805 | .2805 | .439
`
  .trim()
  .split("\n")
  .map((row) => row.split(" | "));

/** The calculator's last figure for Fire stands for this many wounds or more. */
const OR_MORE = 15;

function sideOf(text: string): Declaration {
  const number = (pattern: RegExp) => text.match(pattern)?.slice(1).map(Number)[0];
  const ammo = text.match(/(\S+)@/)?.[1];
  const named = (["dodge", "template"] as const).find((action) => text.startsWith(action));
  return side({
    action: named ?? (ammo ? "attack" : "none"),
    burst: number(/^(\d+)x/),
    target: number(/^(?:\d+x|dodge)(\d+)/),
    damage: number(/@(\d+)/),
    ammo: ammo ? ammoOf(ammo) : undefined,
    cover: text.includes("cover"),
    melee: text.includes("melee"),
    profile: trooper({ arm: number(/arm(\d+)/) ?? 0, bts: number(/bts(-\d+)/) ?? 0, ph: number(/ph(\d+)/) }),
  });
}

it("quotes all forty cases", () => {
  expect(CASES).toHaveLength(40);
});

it.each(CASES)("%s against %s agrees with Polley", (active, reactive, byActive, byReactive, nothing, dodge = "0") => {
  const outcomes = enumerate(exchangeRule(sideOf(active), sideOf(reactive)));
  for (const [victim, figures] of [
    ["reactive", byActive],
    ["active", byReactive],
  ] as const) {
    const expected = figures === "-" ? [] : figures.split(" ").map(Number);
    for (let wounds = 1; wounds <= OR_MORE; wounds++) {
      const chance = chanceThat(outcomes, (fates) => Math.min(OR_MORE, fates[victim].taken) === wounds);
      expectNear(chance, expected[wounds - 1] ?? 0, 1e-9, `${wounds} on the ${victim} side`);
    }
  }
  const quiet = chanceThat(outcomes, (fates) => Object.values(fates).every((fate) => !fate.taken && !fate.dodged));
  expectNear(quiet, Number(nothing), 1e-9);
  expectNear(
    chanceThat(outcomes, (fates) => fates.reactive.dodged),
    Number(dodge),
    1e-9,
  );
  expectNear(chanceThat(outcomes), 1);
});
