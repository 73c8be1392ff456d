/** Written by scripts/tenefyr/fit.ts. */
export const WEIGHTS: readonly number[] = [-18.876, -1.821, 9.894, 7.984, 4.516, 0.279, 4.285, 5.034, -0.522];
