import { Budget } from './budget';
import { bombRange, survey } from './count/survey';
import { conclude, deduce, fewestClues } from './deduce';
import { denial, indexByCell, type Claim, type Clue, type Puzzle } from './puzzle';

const PROVING_STEPS = 2_000_000;
/** Steps of reasoning find every proof shorter than this, so one of this length cannot be bettered. */
const UNBEATABLE_CLUES = 3;
const MOST_CLAIMS_TRIED = 24;

/** Clues that settle a claim by themselves, or with the bomb total. */
export interface Proof extends Claim {
  readonly clues: readonly Clue[];
  readonly usesTotal: boolean;
}

/**
 * The simplest proof to be found of any wanted claim. Without `chances`, as when the position is
 * beyond the bound, only what follows step by step is found.
 */
export function findProof(
  puzzle: Puzzle<Clue>,
  chances: Float64Array | undefined,
  wanted: (claim: Claim) => boolean,
): Proof | undefined {
  const certain = chances ? certainClaims(puzzle, chances).filter(wanted) : [];
  if (chances && certain.length === 0) return undefined;

  const budget = new Budget(PROVING_STEPS);
  const stepwise = proveStepwise(puzzle, wanted);
  const proofs = stepwise ? [trim(puzzle, stepwise, budget)] : [];
  if (proofs.some(({ clues }) => clues.length <= UNBEATABLE_CLUES)) return proofs[0];

  for (const claim of certain.slice(0, MOST_CLAIMS_TRIED)) {
    const proof = proveNearby(puzzle, claim, budget);
    if (proof) proofs.push(trim(puzzle, proof, budget));
  }
  const [shortest] = proofs.sort((a, b) => a.clues.length - b.clues.length);
  return shortest ?? (certain[0] && proveByTotal(puzzle, certain[0], budget));
}

/** Safe cells come first, since they are what moves a game on. */
function certainClaims({ hidden }: Puzzle, chances: Float64Array): Claim[] {
  return [false, true].flatMap((isBomb) =>
    hidden.filter((cell) => chances[cell] === Number(isBomb)).map((cell) => ({ cell, isBomb })),
  );
}

function proveStepwise({ constraints }: Puzzle<Clue>, wanted: (claim: Claim) => boolean): Proof | undefined {
  for (const { safe, bombs, support } of deduce(constraints, fewestClues)) {
    const claim = [
      ...safe.map((cell) => ({ cell, isBomb: false })),
      ...bombs.map((cell) => ({ cell, isBomb: true })),
    ].find(wanted);
    if (claim) return { ...claim, clues: [...support], usesTotal: false };
  }
  return undefined;
}

/** Takes in ever more distant clues until they are enough. */
function proveNearby(puzzle: Puzzle<Clue>, claim: Claim, budget: Budget): Proof | undefined {
  const cluesTouching = indexByCell(puzzle.constraints);
  let clues = [...cluesTouching([claim.cell])];
  for (let tried = 0; clues.length > tried;) {
    const proof = { ...claim, clues, usesTotal: false };
    const verdict = budget.attempt(() => holds(puzzle, proof, budget));
    if (verdict !== false) return verdict && proof;
    const outermost = clues.slice(tried).flatMap(({ cells }) => cells);
    tried = clues.length;
    clues = [...new Set([...clues, ...cluesTouching(outermost)])];
  }
  return undefined;
}

/**
 * Keeps the clues behind every bomb that can be found step by step, needed or not, so that the proof
 * starts from the count of bombs left that the player has in mind.
 */
function proveByTotal(puzzle: Puzzle<Clue>, claim: Claim, budget: Budget): Proof {
  const { safe, bombs, support } = conclude(puzzle.constraints);
  const undecided = (cell: number): boolean => !safe.has(cell) && !bombs.has(cell);
  const spare = puzzle.constraints.filter((clue) => !support.has(clue) && clue.cells.some(undecided));
  return trim(puzzle, { ...claim, clues: [...support, ...spare], usesTotal: true }, budget, spare);
}

/** Drops each spare clue that the proof can do without, last first, for as long as the budget allows. */
export function trim(puzzle: Puzzle, proof: Proof, budget: Budget, spare = proof.clues): Proof {
  let trimmed = proof;
  for (const clue of spare.toReversed()) {
    const shorter = { ...proof, clues: trimmed.clues.filter((other) => other !== clue) };
    const verdict = budget.attempt(() => holds(puzzle, shorter, budget));
    if (verdict === undefined) break;
    if (verdict) trimmed = shorter;
  }
  return trimmed;
}

function holds(puzzle: Puzzle, proof: Proof, budget: Budget): boolean {
  const count = proof.usesTotal ? survey : bombRange;
  return !count(denyProof(puzzle, proof), budget);
}

/** The puzzle that has only the proof's clues, and the opposite of its claim. */
export function denyProof(puzzle: Puzzle, proof: Proof): Puzzle<Clue> {
  return { ...puzzle, constraints: [...proof.clues, denial(proof)] };
}
