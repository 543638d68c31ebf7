import type { ReactiveControllerHost } from 'lit';
import { flagsOf, positionOf, whyCoachIsSilent } from '../../shared/mines/coach';
import type { MinesState } from '../../shared/mines/rules';
import type { MinesSession } from '../../shared/mines/session';
import type { Highlight } from './board/cell-looks';
import { consult } from './coach-client';

/** Something that the coach has said, with the cells that it points at. */
export interface Advice extends Highlight {
  readonly headline: string;
  readonly why: string;
  readonly cell?: number | undefined;
}

/** Keeps hints, odds and verdicts in step with the game. An answer about an earlier position is dropped. */
export class CoachController {
  readonly #host: ReactiveControllerHost;
  readonly #session: MinesSession;
  #advice: { readonly state: MinesState; readonly advice: Advice } | undefined;
  #odds: { readonly state: MinesState; readonly odds: Float64Array | undefined } | undefined;
  #isFindingOdds = false;

  constructor(host: ReactiveControllerHost, session: MinesSession) {
    this.#host = host;
    this.#session = session;
  }

  get advice(): Advice | undefined {
    return this.#advice?.state === this.#session.state ? this.#advice.advice : undefined;
  }

  /** What to say when this position's odds are beyond the bound. */
  get oddsRefusal(): Advice | undefined {
    if (this.#odds?.state !== this.#session.state || this.#odds.odds) return undefined;
    return { headline: 'No odds.', why: 'This position has too many possibilities to count exactly.' };
  }

  /** The odds to show. Until those of a new move arrive, the last ones stay, so that the board does not flicker. */
  odds(): Float64Array | undefined {
    const { state } = this.#session;
    if (whyCoachIsSilent(state)) return undefined;
    if (this.#odds?.state !== state && !this.#isFindingOdds) void this.#findOdds(state);
    return this.#odds?.state.deal.board === state.deal.board ? this.#odds.odds : undefined;
  }

  async hint(): Promise<Advice | undefined> {
    const { state } = this.#session;
    const silence = whyCoachIsSilent(state);
    if (silence) return this.#advise(state, { headline: 'Hint: none.', why: silence });
    const hint = await consult('findHint', positionOf(state), flagsOf(state));
    if (state !== this.#session.state) return undefined;
    if (hint.kind !== 'none') this.#session.useCoach();
    const guess = hint.kind === 'guess' ? hint.cell : undefined;
    return this.#advise(state, { ...hint, guess, headline: `Hint: ${hint.headline}` });
  }

  /** The verdict on the move that led from `before` to the lost game. */
  async judge(before: MinesState): Promise<string | undefined> {
    const { state } = this.#session;
    const [fatal] = state.exploded;
    if (fatal === undefined || whyCoachIsSilent(before)) return undefined;
    const { text, clues, safe } = await consult('judgeFatalMove', positionOf(before), fatal);
    this.#advise(state, { headline: 'The coach:', why: text, clues, safe });
    return text;
  }

  #advise(state: MinesState, advice: Advice): Advice {
    this.#advice = { state, advice };
    this.#host.requestUpdate();
    return advice;
  }

  async #findOdds(state: MinesState): Promise<void> {
    this.#isFindingOdds = true;
    const odds = await consult('findOdds', positionOf(state)).finally(() => (this.#isFindingOdds = false));
    this.#odds = { state, odds };
    // On an untouched board the odds give nothing away.
    if (odds && state.moves > 0 && state.deal === this.#session.state.deal && this.#session.inProgress)
      this.#session.useCoach();
    this.#host.requestUpdate();
  }
}
