import { positionOf, whyCoachIsSilent } from '../../../shared/mines/coach';
import { takeHint } from '../../../shared/mines/hinting';
import { Cover, type MinesState } from '../../../shared/mines/rules';
import type { MinesSession } from '../../../shared/mines/session';
import type { Highlight } from '../board/cell-looks';
import { consult } from './coach-client';

/** Something that the coach has said, with the cells that it points at. */
export interface Advice extends Highlight {
  readonly headline: string;
  readonly why: string;
  readonly cell?: number | undefined;
}

const NO_ODDS: Advice = {
  headline: 'No odds.',
  why: 'This position has too many possibilities to count exactly.',
};

/** The coach of one game. It keeps hints, odds and the verdict in step with it, and drops answers that come too late. */
export class CoachController {
  readonly #session: MinesSession;
  readonly #onChange: () => void;
  #advice: { readonly state: MinesState; readonly advice: Advice } | undefined;
  #verdict: { readonly lost: MinesState; advice?: Advice } | undefined;
  #odds: { readonly state: MinesState; readonly odds: Float64Array | undefined } | undefined;
  #wantsOdds = false;
  #isFindingOdds = false;
  #oddsAreNoted = false;

  constructor(session: MinesSession, onChange: () => void) {
    this.#session = session;
    this.#onChange = onChange;
  }

  get advice(): Advice | undefined {
    const { state } = this.#session;
    if (this.#advice?.state === state) return this.#advice.advice;
    return this.#odds?.state === state && !this.#odds.odds ? NO_ODDS : undefined;
  }

  get verdict(): Advice | undefined {
    return this.#verdict?.advice;
  }

  /** Until the odds of a new move arrive, the last ones stay, so that the board does not flicker. */
  get odds(): Float64Array | undefined {
    return this.#odds?.odds;
  }

  /** Starts whatever work the game now calls for. */
  follow(wantsOdds: boolean): void {
    const { state, moment } = this.#session;
    this.#wantsOdds = wantsOdds && !whyCoachIsSilent(state);
    if (!this.#wantsOdds) [this.#odds, this.#oddsAreNoted] = [undefined, false];
    else if (this.#odds?.state !== state && !this.#isFindingOdds) void this.#findOdds(state);

    const lost = state.outcome === 'lost' ? moment.end?.state : undefined;
    if (lost === this.#verdict?.lost) return;
    this.#verdict = lost && { lost };
    if (this.#verdict) void this.#judge(this.#verdict);
  }

  async hint(): Promise<Advice | undefined> {
    const hint = await takeHint(this.#session, (...inputs) => consult('findHint', ...inputs)).catch(
      failureOf,
    );
    if (hint === undefined) return undefined;
    const advice =
      typeof hint === 'string'
        ? { headline: 'Hint: none.', why: hint }
        : {
            ...hint,
            guess: hint.kind === 'guess' ? hint.cell : undefined,
            headline: `Hint: ${hint.headline}`,
          };
    this.#advice = { state: this.#session.state, advice };
    this.#onChange();
    return advice;
  }

  async #judge(verdict: { readonly lost: MinesState; advice?: Advice }): Promise<void> {
    const { beforeLoss, exploded } = verdict.lost;
    const [fatal] = exploded;
    if (!beforeLoss || fatal === undefined || whyCoachIsSilent(beforeLoss)) return;
    verdict.advice = await consult('judgeFatalMove', positionOf(beforeLoss), fatal).then(
      ({ text, clues, safe }) => ({ headline: '', why: text, clues, safe }),
      (error: unknown) => ({ headline: '', why: failureOf(error) }),
    );
    this.#onChange();
  }

  async #findOdds(state: MinesState): Promise<void> {
    this.#isFindingOdds = true;
    const odds = await consult('findOdds', positionOf(state)).catch((error: unknown) => {
      this.#advice = { state, advice: { headline: NO_ODDS.headline, why: failureOf(error) } };
      return undefined;
    });
    this.#isFindingOdds = false;
    if (!this.#wantsOdds) return;
    this.#odds = { state, odds };
    // On a board with nothing open the odds give nothing away.
    if (odds && !this.#oddsAreNoted && state.covers.includes(Cover.open)) {
      this.#oddsAreNoted = true;
      this.#session.add({ kind: 'odds' });
    }
    this.#onChange();
  }
}

function failureOf(error: unknown): string {
  return `The coach failed: ${error instanceof Error ? error.message : String(error)}.`;
}
