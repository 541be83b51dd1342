/** In doubles. A list that outlives its neighbours holds on to no more than this. */
const SLAB = 2048;

let slab = new ArrayBuffer(0);
let used = SLAB;

/** A new list of zeros. Giving a short list memory of its own costs more than filling it, so short lists share a slab. */
export function zeros(length: number): Float64Array {
  if (length > SLAB / 4) return new Float64Array(length);
  if (used + length >= SLAB) {
    slab = new ArrayBuffer(SLAB * Float64Array.BYTES_PER_ELEMENT);
    used = 0;
  }
  const list = new Float64Array(slab, used * Float64Array.BYTES_PER_ELEMENT, length);
  used += length;
  return list;
}
