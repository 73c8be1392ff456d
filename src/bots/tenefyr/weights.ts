/** Written by scripts/tenefyr/fit.ts. */
export const WEIGHTS: readonly number[] = [-18.267, -1.72, 9.391, 6.906, 4.621, 0.31, 4.285, 4.681, -0.458];
