/** What is drawn over what. The things of one level are sorted between its number and the next. */
export const Z = {
  scenery: 0,
  ground: 1,
  groundMarks: 2,
  upright: 3,
  decoration: 4,
  above: 5,
  /** The dark, and over it what a player must react to. */
  effects: 6,
  particles: 7,
  numbers: 8,
};
