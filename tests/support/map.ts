export const wall = (from, to, kind = "wall", more = {}) => ({ kind, from, to, ...more });

export const zone = (kind, [left, top], [right, bottom], more = {}) => ({
  kind,
  outline: [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ],
  ...more,
});

const numbered = (items) => items.map((item, place) => ({ id: place + 1, ...item }));

/** 120 a side. Tokens are `[x, y, more]`, numbered from 1, and face east. */
export const boardOf = (size, tokens, walls = [], zones = []) => ({
  width: 120,
  height: 120,
  tokens: numbered(tokens.map(([x, y, more]) => ({ at: [x, y], facing: 0, size, floor: 0, ...more }))),
  walls: numbered(walls),
  zones: numbered(zones),
});
