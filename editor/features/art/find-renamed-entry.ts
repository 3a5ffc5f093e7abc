export type Entries = Readonly<Record<string, unknown>>;

/** What a chosen name is called after a change: the same, or the one new name that holds what it held. */
export function followName(name: string, before: Entries, after: Entries): string | undefined {
  if (Object.hasOwn(after, name)) return name;
  const held = JSON.stringify(before[name]);
  const children = Object.keys(after).filter(
    (key) => !Object.hasOwn(before, key) && JSON.stringify(after[key]) === held,
  );
  return children.length === 1 ? children[0] : undefined;
}
