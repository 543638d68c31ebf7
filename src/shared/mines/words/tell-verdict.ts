import { cellName, type Size } from '../grid';
import type { Chord, Verdict } from '../solver/verdict';
import { percent } from './percent';
import { OPEN_HEADLINES, VERDICTS } from './english/verdicts';
import type { Explanation, Sentence } from './explanation';
import { sceneOf, type Stage } from './stage';
import { tellProof } from './tell-proof';

/** A first scene on what the player did, unless the headline says it all, and then the scenes of any proof. */
export function tellVerdict(size: Size, verdict: Verdict): Explanation {
  const { move, chord, exploded } = verdict;
  const name = cellName(size, move.cell);
  const proof = 'proof' in verdict ? verdict.proof : undefined;
  const told = proof && tellProof(size, proof, chord?.flags.includes(proof.cell));
  const summary = sceneOf(size, (stage) => [
    ...(chord ? [tellChord(stage, verdict, chord)] : []),
    ...tellJudgement(stage, verdict),
  ]);
  return {
    headline: chord ? VERDICTS.chordHeadline(name, exploded.length) : OPEN_HEADLINES[verdict.kind](name),
    patternName: told?.patternName,
    scenes: [...(summary.sentence.length > 0 ? [summary] : []), ...(told?.scenes ?? [])],
  };
}

function tellChord(stage: Stage, { move, exploded }: Verdict, { flags, value, isSure }: Chord): Sentence {
  const tell = isSure ? VERDICTS.wrongFlags : VERDICTS.someWrongFlag;
  return tell(stage.flags(flags), stage.number({ at: move.cell, value }), stage.cells('bomb', exploded));
}

function tellJudgement(stage: Stage, verdict: Verdict): Sentence[] {
  const { move, chord } = verdict;
  const tellChance = (safety: number): Sentence =>
    chord ? VERDICTS.chordRisk(safety) : VERDICTS.openRisk(stage.cells('guess', [move.cell]), safety);
  switch (verdict.kind) {
    case 'provable-bomb':
      return chord ? [verdict.proof ? VERDICTS.provable() : VERDICTS.clashingFlags()] : [];
    case 'needless-guess': {
      const tellSafe = verdict.proof ? VERDICTS.sureMove : VERDICTS.start;
      return [tellSafe(tellChance(verdict.safety), stage.cells('safe', [verdict.safe]))];
    }
    case 'forced-guess': {
      const { safety, safest } = verdict;
      const chance = tellChance(safety);
      if (percent(safest.safety) <= percent(safety)) return [VERDICTS.wasBest(chance)];
      return [VERDICTS.better(chance, stage.rival(safest.cell), safest.safety)];
    }
    case 'fifty-fifty':
      return [VERDICTS.fiftyFifty(stage.cells('group', verdict.cells))];
    case 'unknown':
      return [VERDICTS.unknown()];
  }
}
