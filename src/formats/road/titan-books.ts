/** The first books of the series, in the order in which TitanCompanion's older saves number them from 0. */
export const NUMBERED_BOOKS =
  `THE_WARLOCK_OF_FIRETOP_MOUNTAIN THE_CITADEL_OF_CHAOS THE_FOREST_OF_DOOM STARSHIP_TRAVELLER
  CITY_OF_THIEVES DEATHTRAP_DUNGEON ISLAND_OF_THE_LIZARD_KING SCORPION_SWAMP CAVERNS_OF_THE_SNOW_WITCH HOUSE_OF_HELL
  TALISMAN_OF_DEATH SPACE_ASSASSIN FREEWAY_FIGHTER TEMPLE_OF_TERROR THE_RINGS_OF_KETHER SEAS_OF_BLOOD
  APPOINTMENT_WITH_F_E_A_R REBEL_PLANET DEMONS_OF_THE_DEEP SWORD_OF_THE_SAMURAI TRIAL_OF_CHAMPIONS ROBOT_COMMANDO
  MASKS_OF_MAYHEM CREATURE_OF_HAVOC BENEATH_NIGHTMARE_CASTLE CRYPT_OF_THE_SORCERER STAR_STRIDER PHANTOMS_OF_FEAR
  MIDNIGHT_ROGUE CHASMS_OF_MALICE BATTLEBLADE_WARRIOR SLAVES_OF_THE_ABYSS SKY_LORD STEALER_OF_SOULS DAGGERS_OF_DARKNESS
  ARMIES_OF_DEATH PORTAL_OF_EVIL VAULT_OF_THE_VAMPIRE`.split(/\s+/);

/** Our stock for each of its keys. */
export const FREEWAY_STOCKS = {
  provisions: "medkit",
  rockets: "rockets",
  ironSpikes: "spikes",
  oilCannisters: "oil",
  spareWheels: "wheels",
  gold: "credits",
} as const;

export const CLASSIC_STOCKS = { provisions: "provisions", gold: "gold" } as const;

/** By the number in `standardPotion`. */
export const POTIONS = ["potion-of-skill", "potion-of-strength", "potion-of-fortune"] as const;

/** The keys of other books that are plain counts. Any other number may be the place of a choice in a list. */
export const COUNTERS = `soldiers heroPoints tabasha fuel poison medallions smokeOil change currentArmor currentFaith
  currentInfection rating currentLasers currentShields oxygen log booty time honour armourPiercerArrows bowelRakerArrows
  hummingBulbArrows willowLeafArrows fear copper missiles`.split(/\s+/);
