import { cellName, type Size } from '../grid';
import type { Proof, Step } from '../solver/proof';
import { HEADLINES } from './english/hints';
import { describePattern, NUDGES } from './english/patterns';
import type { Explanation, Scene } from './explanation';
import { sceneOf, type Stage } from './stage';
import { tellStep, type Conclude } from './tell-step';
import { tellRefutation, tellSupposed } from './tell-supposition';

/** A proof as a nudge and one scene for each step. `isFlagged` says that its safe cell bears a flag. */
export function tellProof(size: Size, proof: Proof, isFlagged = false): Explanation {
  const kindIfSafe = isFlagged ? 'wrong-flag' : 'safe';
  return {
    headline: HEADLINES[proof.isBomb ? 'bomb' : kindIfSafe](cellName(size, proof.cell)),
    patternName: describePattern(proof.pattern),
    nudge: nudgeFor(size, proof, isFlagged),
    scenes: proof.steps.flatMap((step, index) => {
      const isLast = index === proof.steps.length - 1;
      const conclude = (stage: Stage): Conclude => {
        return (isBomb) => {
          if (isBomb) return stage.cells('bomb', step.bombs);
          return isLast && isFlagged
            ? stage.cells('wrong-flag', [proof.cell])
            : stage.cells('safe', step.safe);
        };
      };
      return scenesOf(size, step, proof.steps.slice(0, index), conclude);
    }),
  };
}

function scenesOf(
  size: Size,
  step: Step,
  before: readonly Step[],
  conclude: (stage: Stage) => Conclude,
): Scene[] {
  // A supposition shares a scene with its first consequence.
  if (step.rule === 'suppose') return [];
  const previous = before.at(-1);
  const supposed = step.supposed || step.rule === 'clash' ? suppositionIn(before) : [];
  return [
    sceneOf(size, (stage) => {
      const sentences = previous?.rule === 'suppose' ? [tellSupposed(stage, previous)] : [];
      if (step.rule === 'clash' || step.rule === 'exhaustion')
        sentences.push(...tellRefutation(stage, step, conclude(stage)));
      else if (step.supposed) sentences.push(tellSupposed(stage, step));
      else sentences.push(...tellStep(stage, step, conclude(stage)));
      showGivens(stage, step, supposed);
      return sentences;
    }),
  ];
}

/** The latest supposition, and what has followed from it. */
function suppositionIn(steps: readonly Step[]): Step[] {
  return steps.slice(steps.findLastIndex(({ rule }) => rule === 'suppose'));
}

/** Marks what a step takes for granted, and does not say. */
function showGivens(stage: Stage, { numbers }: Step, supposed: readonly Step[]): void {
  const bombs = supposed.flatMap((step) => step.bombs);
  const safe = supposed.flatMap((step) => step.safe);
  const isFact = (cell: number): boolean => !bombs.includes(cell) && !safe.includes(cell);
  stage.show(
    'number',
    numbers.map(({ at }) => at),
  );
  stage.show('known-bomb', numbers.flatMap(({ knownBombs }) => knownBombs).filter(isFact));
  stage.show('known-safe', numbers.flatMap(({ knownSafe }) => knownSafe).filter(isFact));
  stage.show('supposed-bomb', bombs);
  stage.show('supposed-safe', safe);
}

function nudgeFor(size: Size, { pattern }: Proof, isFlagged: boolean): Scene {
  return sceneOf(size, (stage) => [
    ...(isFlagged ? [NUDGES.wrongFlag()] : []),
    pattern.numbers.length > 0 ? NUDGES.look(stage.numbers(pattern.numbers), pattern) : NUDGES.count(),
  ]);
}
