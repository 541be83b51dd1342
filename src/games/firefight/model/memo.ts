/** Works each case out once. A crowd is mostly alike, so its odds cost little more than one person's. */
export function memo<T>(): (key: string | number, work: () => T) => T {
  const known = new Map<string | number, T>();
  return (key, work) => {
    const value = known.get(key) ?? work();
    known.set(key, value);
    return value;
  };
}
