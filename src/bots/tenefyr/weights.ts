/** Written by scripts/tenefyr/fit.ts. */
export const WEIGHTS: readonly number[] = [
  -5.322, 5.558, 6.457, 2.583, 0.422, 1.456, -6.143, -0.063, 6.618, -0.177, -8.583, -1.226, -0.599,
];
