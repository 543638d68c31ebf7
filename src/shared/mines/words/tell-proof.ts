import { cellName, type Size } from '../grid';
import type { Proof, Step } from '../solver/proof';
import { HEADLINES } from './english/hints';
import { describePattern, NUDGES } from './english/patterns';
import type { Explanation, Scene } from './explanation';
import { sceneOf, type SceneBuilder } from './scene-builder';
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
      const conclude = (builder: SceneBuilder): Conclude => {
        return (isBomb) => {
          if (isBomb) return builder.cells('bomb', step.bombs);
          return isLast && isFlagged
            ? builder.cells('wrong-flag', [proof.cell])
            : builder.cells('safe', step.safe);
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
  conclude: (builder: SceneBuilder) => Conclude,
): Scene[] {
  // A supposition shares a scene with its first consequence.
  if (step.rule === 'suppose') return [];
  const previous = before.at(-1);
  const supposed = step.supposed || step.rule === 'clash' ? suppositionIn(before) : [];
  return [
    sceneOf(size, (builder) => {
      const sentences = previous?.rule === 'suppose' ? [tellSupposed(builder, previous)] : [];
      if (step.rule === 'clash' || step.rule === 'exhaustion')
        sentences.push(...tellRefutation(builder, step, conclude(builder)));
      else if (step.supposed) sentences.push(tellSupposed(builder, step));
      else sentences.push(...tellStep(builder, step, conclude(builder)));
      showGivens(builder, step, supposed);
      return sentences;
    }),
  ];
}

/** The latest supposition, and what has followed from it. */
function suppositionIn(steps: readonly Step[]): Step[] {
  return steps.slice(steps.findLastIndex(({ rule }) => rule === 'suppose'));
}

/** Marks what a step takes for granted, and does not say. */
function showGivens(builder: SceneBuilder, { numbers }: Step, supposed: readonly Step[]): void {
  const bombs = supposed.flatMap((step) => step.bombs);
  const safe = supposed.flatMap((step) => step.safe);
  const isFact = (cell: number): boolean => !bombs.includes(cell) && !safe.includes(cell);
  builder.show(
    'number',
    numbers.map(({ at }) => at),
  );
  builder.show('known-bomb', numbers.flatMap(({ knownBombs }) => knownBombs).filter(isFact));
  builder.show('known-safe', numbers.flatMap(({ knownSafe }) => knownSafe).filter(isFact));
  builder.show('supposed-bomb', bombs);
  builder.show('supposed-safe', safe);
}

function nudgeFor(size: Size, { pattern }: Proof, isFlagged: boolean): Scene {
  return sceneOf(size, (builder) => [
    ...(isFlagged ? [NUDGES.wrongFlag()] : []),
    pattern.numbers.length > 0 ? NUDGES.look(builder.numbers(pattern.numbers), pattern) : NUDGES.count(),
  ]);
}
