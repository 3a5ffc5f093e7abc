export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Each of the first list divided by its partner in the second, which was measured just before or after it. */
export function ratiosOf(above, below) {
  const ratios = above.map((value, at) => value / below[at]);
  return { ratio: median(ratios), spread: [Math.min(...ratios), Math.max(...ratios)] };
}
