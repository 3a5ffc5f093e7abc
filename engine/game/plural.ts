/** Small pieces of English for messages to the designer. What players read is in the player's own words. */

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
