import { cellName, type Size } from '../grid';
import type { Hint } from '../solver/hint';
import { HEADLINES, LINES, PROMISES, SILENCES } from './english/hints';
import { describePattern } from './english/patterns';
import { readOut, type Explanation } from './explanation';
import { sceneOf } from './scene-builder';
import { tellGuess } from './tell-guess';
import { tellProof } from './tell-proof';

/** Only a hint with a proof has a nudge: any other has no answer to hold back. */
export function tellHint(size: Size, hint: Hint): Explanation {
  if (hint.kind === 'none') {
    return { headline: HEADLINES.none(), scenes: [sceneOf(size, () => [SILENCES[hint.reason]()])] };
  }
  const name = cellName(size, hint.cell);
  if (hint.kind === 'guess') {
    return {
      headline: HEADLINES.guess(name, hint.guess.safety),
      patternName: hint.pattern && describePattern(hint.pattern),
      scenes: [sceneOf(size, (stage) => tellGuess(stage, hint))],
    };
  }
  if ('proof' in hint) return tellProof(size, hint.proof, hint.kind === 'wrong-flag');
  const scene = sceneOf(size, (stage) => [PROMISES[hint.promise](stage.cells(hint.kind, [hint.cell]))]);
  return { headline: HEADLINES[hint.kind](name), scenes: [scene] };
}

/** A whole hint on one line, with coordinates: `Hint: D4 is safe. …` */
export function hintLine(size: Size, hint: Hint): string {
  const { headline, scenes, patternName } = tellHint(size, hint);
  const why = readOut(scenes);
  if (hint.kind === 'none') return LINES.none(why);
  if (hint.kind === 'guess') return LINES.guess(cellName(size, hint.cell), hint.guess.safety, why);
  return LINES.certain(headline, why, patternName);
}

/** The line for a game that the coach is not even asked about. */
export const noHintLine = LINES.none;
