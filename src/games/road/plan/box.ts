import { item } from "../../../dice/fact.ts";
import type { Values } from "./junction.ts";
import type { Quantity } from "./ledger.ts";

/** One mix of the values of some quantities, and its share of a cell's number. */
export interface Mix {
  readonly values: Values;
  readonly offset: number;
}

interface Axis {
  readonly values: Values;
  /** By value. */
  readonly offsets: ReadonlyMap<number, number>;
  readonly stride: number;
}

/** Every mix of the values that the hero can bring to a junction, each numbered as a cell. */
export class Box {
  readonly size: number;
  readonly axes = new Map<Quantity, Axis>();

  constructor(sets: ReadonlyMap<Quantity, ReadonlySet<number>>) {
    let stride = 1;
    for (const [quantity, set] of sets) {
      const values = [...set].sort((a, b) => a - b);
      this.axes.set(quantity, {
        values,
        stride,
        offsets: new Map(values.map((value, place) => [value, place * stride])),
      });
      stride *= values.length;
    }
    this.size = stride;
  }

  /** Not a number if the box lacks one of the values. A quantity that does not count here adds nothing. */
  offsetOf(quantities: readonly Quantity[], values: Values): number {
    let offset = 0;
    for (let place = 0; place < quantities.length; place++) {
      const axis = this.axes.get(quantities[place] as Quantity);
      if (axis) offset += axis.offsets.get(values[place] as number) ?? Number.NaN;
    }
    return offset;
  }

  cellOf(read: (quantity: Quantity) => number): number {
    const quantities = [...this.axes.keys()];
    return this.offsetOf(quantities, quantities.map(read));
  }

  valueIn(cell: number, quantity: Quantity): number {
    const axis = this.axes.get(quantity);
    return axis ? item(axis.values, Math.floor(cell / axis.stride) % axis.values.length) : 0;
  }

  /** From the lowest values up, the first quantity changing slowest. */
  mixesOf(quantities: readonly Quantity[]): Mix[] {
    let mixes: Mix[] = [{ values: [], offset: 0 }];
    for (const quantity of quantities) {
      const { values: choices = [], stride = 0 } = this.axes.get(quantity) ?? {};
      const longer: Mix[] = [];
      for (const { values, offset } of mixes) {
        for (let place = 0; place < choices.length; place++)
          longer.push({ values: [...values, choices[place] as number], offset: offset + place * stride });
      }
      mixes = longer;
    }
    return mixes;
  }

  /** For each mix of the quantities other than these, its offset in this box or in one that follows it. */
  columnsBeside(touches: readonly Quantity[]): (next: Box) => Int32Array {
    const known = new Map<Box, Int32Array>();
    return (next) => {
      const columns = known.get(next) ?? this.#columnsIn(next, touches);
      known.set(next, columns);
      return columns;
    };
  }

  #columnsIn(next: Box, touches: readonly Quantity[]): Int32Array {
    let columns = new Int32Array(1);
    for (const [quantity, { values }] of this.axes) {
      if (touches.includes(quantity)) continue;
      const wider = new Int32Array(columns.length * values.length);
      for (let place = 0, to = 0; place < values.length; place++) {
        const offset = next.offsetOf([quantity], [values[place] as number]);
        for (let from = 0; from < columns.length; from++) wider[to++] = (columns[from] as number) + offset;
      }
      columns = wider;
    }
    return columns;
  }
}
