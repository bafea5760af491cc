// Averages that a few slow runs do not move.
const sorted = (values) => values.toSorted((a, b) => a - b);

export const median = (values) => sorted(values)[values.length >> 1];

/** The mean of the middle half. The page's clock ticks in 0.1 ms, which is too coarse for a median of 2 ms. */
export function midmean(values) {
  const quarter = values.length >> 2;
  const middle = sorted(values).slice(quarter, values.length - quarter);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}
