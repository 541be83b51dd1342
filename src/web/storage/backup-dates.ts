import { remember, remembered, useRemembered } from "../remembered.ts";
import type { Spine } from "./shelf.ts";

const KEY = "backup";
const WEEK = 7 * 86_400_000;

/** In milliseconds since 1970. */
export interface BackupDates {
  /** When all that had been played was last in a file. */
  readonly at?: number;
  /** The earliest play seen since, which a game forgets as it goes on. */
  readonly since?: number;
  readonly putOffAt?: number;
}

export const backupDates = (): BackupDates => remembered(KEY);

export const useBackupDates = (): [BackupDates, (change: BackupDates) => void] => useRemembered<BackupDates>(KEY, {});

export const noteBackup = (at: number): void => remember(KEY, { at, since: undefined });

/** When the play that is in no backup began, if there is any. */
export function exposedSince(spines: readonly Spine[], { at = 0, since = Infinity }: BackupDates): number | undefined {
  const played = spines.filter(({ length, playedAt, deletedAt }) => length > 0 && !deletedAt && playedAt > at);
  return played.length > 0 ? Math.min(since, ...played.map(({ playedAt }) => playedAt)) : undefined;
}

export const isOverdue = (since: number | undefined, { putOffAt = 0 }: BackupDates): boolean =>
  since !== undefined && Date.now() - Math.max(since, putOffAt) >= WEEK;
