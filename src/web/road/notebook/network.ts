/** The size of a paragraph on the map, in pixels. */
export const BOX = { width: 72, height: 46 } as const;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** All that a layout depends on. */
export interface Network {
  readonly start: number;
  /** Each paragraph, and those that it leads to. */
  readonly ways: readonly (readonly [number, readonly number[]])[];
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly centres: ReadonlyMap<number, Point>;
  readonly lines: readonly { readonly from: number; readonly to: number; readonly path: string }[];
}
