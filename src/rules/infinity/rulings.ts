/** The second edition's facts that could not be confirmed. */
export interface Rulings {
  /** Whether an impact template, like a direct one, is dodged at -6. */
  readonly impactTemplateDodgePenalty: boolean;
  /** Whether Plasma's failed BTS save is a second wound rather than the E/M effect. */
  readonly plasmaWoundsTwice: boolean;
  /** Whether one failed save against Stun is enough, rather than each costing a wound that cannot kill. */
  readonly stunKnocksOut: boolean;
  /** Whether Shock also kills outright a machine with 1 STR. */
  readonly shockKillsMachines: boolean;
}

export const RULINGS: Rulings = {
  impactTemplateDodgePenalty: false,
  plasmaWoundsTwice: false,
  stunKnocksOut: true,
  shockKillsMachines: true,
};

/** The face that an electric pulse counts as, unless a game says otherwise. */
export const PULSE_ROLL = 7;

export const INFINITY_LIMITS = { score: 100, burst: 20, range: 10_000, friends: 20 } as const;
