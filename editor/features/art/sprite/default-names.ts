/** The animations that the game asks an actor for. */
export const USUAL_ANIMATIONS = ['idle', 'move', 'windUp', 'attack', 'hurt', 'jump', 'fall', 'dead'];

/** `stem`, or else `stem` with the first free number. */
export function freeName(taken: readonly string[], stem: string): string {
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem.replace(/\d+$/, '')}${count}`;
  return name;
}
