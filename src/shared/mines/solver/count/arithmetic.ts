// A large board has far more layouts than a double can count, so whole-board counts are kept as logarithms.

/** The logarithm of zero. No sum or product of other counts can round to it, so certainty stays exact. */
export const NEVER = -Infinity;

const SMALLEST_WEIGHT = 1e-300;

const logFactorials = [0];

/** Exact for the handful of cells around one number. */
export function choose(cells: number, bombs: number): number {
  let ways = 1;
  for (let taken = 1; taken <= bombs; taken++) ways = (ways * (cells - taken + 1)) / taken;
  return ways;
}

export function logChoose(cells: number, bombs: number): number {
  if (bombs < 0 || bombs > cells) return NEVER;
  return logFactorial(cells) - logFactorial(bombs) - logFactorial(cells - bombs);
}

function logFactorial(count: number): number {
  for (let next = logFactorials.length; next <= count; next++) {
    logFactorials.push((logFactorials[next - 1] ?? 0) + Math.log(next));
  }
  return logFactorials[count] ?? 0;
}

/** Leaves logarithms behind, without letting what is merely very unlikely become impossible. */
export function weightOf(logWeight: number): number {
  return logWeight === NEVER ? 0 : Math.max(SMALLEST_WEIGHT, Math.exp(logWeight));
}
