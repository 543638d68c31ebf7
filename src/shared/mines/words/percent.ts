/** Above the error in a computed chance, which would otherwise turn an exact 50% into 49%. */
export const ROUNDING_ERROR = 1e-10;

/** A chance that is not a certainty, as a whole percentage rounded down. */
export function percent(chance: number): number {
  return Math.min(99, Math.floor((chance + ROUNDING_ERROR) * 100));
}
