import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Score } from '../../../shared/games';
import type { ScoreList } from '../../../shared/ipc';
import { iconButton } from '../controls';
import { hallOfFameStyles } from './hall-of-fame-styles';
import { ModalDialog } from './modal-dialog';
import { warningList, warningListStyles } from './warning-list';

interface Column<S> {
  readonly heading: string;
  textOf(score: S): string;
}

/** How a game ranks and shows its scores. */
export interface ScoreTable<S> {
  /** The columns before and after the name. */
  readonly result: Column<S>;
  readonly detail: Column<S>;
  /** The column that the table can be narrowed by. */
  readonly group: Column<S>;
  /** Given by a game whose groups cannot be ranked together: the group to show first. */
  readonly firstGroup?: string;
  compare(a: S, b: S): number;
  playLabel(score: S): string;
  play(score: S): void;
}

/** Only this many rows exist at a time, around those in view, so that the length of the list does not matter. */
const ROWS_RENDERED = 40;
const ROWS_PER_STEP = 5;
const ALL = '';

@customElement('hall-of-fame-dialog')
export class HallOfFameDialog extends ModalDialog {
  static override styles = [ModalDialog.styles, warningListStyles, hallOfFameStyles];

  protected readonly heading = 'Hall of Fame';
  readonly #table: ScoreTable<Score>;
  readonly #ranked: readonly Score[];
  readonly #newest: Score | undefined;
  readonly #groups: readonly string[];
  readonly #warnings: readonly string[];
  readonly #dates: Intl.DateTimeFormat;
  #shown: readonly Score[] = [];

  @query('.scroller') private readonly scroller!: HTMLElement;
  @state() private group: string;
  @state() private hideAssisted = false;
  @state() private firstRow = 0;

  /** The date format is slow to create, so that is done while the main process reads the scores. */
  static async of(table: ScoreTable<Score>, listing: Promise<ScoreList>): Promise<HallOfFameDialog> {
    const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
    return new HallOfFameDialog(table, await listing, dates);
  }

  constructor(table: ScoreTable<Score>, { scores, warnings }: ScoreList, dates: Intl.DateTimeFormat) {
    super();
    this.#dates = dates;
    this.#table = table;
    this.#ranked = scores.toSorted((a, b) => table.compare(a, b));
    this.#newest = scores.at(-1);
    this.#warnings = warnings;
    this.group = table.firstGroup ?? ALL;
    const groups = new Set([this.group, ...scores.map((score) => table.group.textOf(score))]);
    this.#groups = [...groups].sort(new Intl.Collator('en', { numeric: true }).compare);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changesFilter(changed)) return;
    const inGroup = (score: Score): boolean =>
      this.group === ALL || this.#table.group.textOf(score) === this.group;
    this.#shown = this.#ranked.filter((score) => inGroup(score) && !(this.hideAssisted && score.assisted));
    this.#centreOn(this.#shown.findIndex((score) => score === this.#newest));
  }

  protected override updated(changed: PropertyValues): void {
    if (!changesFilter(changed)) return;
    this.scroller.scrollTop = 0;
    this.renderRoot.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  }

  protected renderBody(): TemplateResult {
    return html`${this.#renderFilters()}
      <div class="scroller" tabindex="0" role="group" aria-label="Scores" @scroll=${this.#followScroll}>
        ${this.#shown.length > 0 ? this.#renderTable() : html`<p class="empty soft">No wins are recorded here yet.</p>`}
      </div>
      ${warningList(this.#warnings)}`;
  }

  protected renderActions(): unknown {
    return this.closingButton({ label: 'Close', primary: true });
  }

  #renderFilters(): TemplateResult {
    const narrow = ({ target }: { target: HTMLSelectElement }): void => {
      this.group = target.value;
    };
    const toggleAssisted = (): void => {
      this.hideAssisted = !this.hideAssisted;
    };
    return html`<div class="filters row">
      <label class="row"
        >${this.#table.group.heading}
        <select @change=${narrow}>
          ${this.#groups.map((group) => html`<option value=${group} ?selected=${group === this.group}>${group || 'All'}</option>`)}
        </select>
      </label>
      <label class="row"
        ><input type="checkbox" role="switch" @change=${toggleAssisted} /> Hide assisted</label
      >
    </div>`;
  }

  #renderTable(): TemplateResult {
    const { result, detail, group } = this.#table;
    const rows = this.#shown.slice(this.firstRow, this.firstRow + ROWS_RENDERED);
    const below = this.#shown.length - this.firstRow - rows.length;
    return html`<table
      aria-rowcount=${this.#shown.length + 1}
      .style=${`--above: ${this.firstRow}; --below: ${below}`}
    >
      <thead>
        <tr aria-rowindex="1">
          <th class="rank">Rank</th>
          <th class="figure">${result.heading}</th>
          <th class="name">Name</th>
          <th class="figure">${detail.heading}</th>
          <th class="group">${group.heading}</th>
          <th class="date">Date</th>
          <th class="play"><span class="unseen">Play</span></th>
        </tr>
      </thead>
      <tbody>
        ${repeat(
          rows,
          (score) => score,
          (score, index) => this.#renderRow(score, this.firstRow + index + 1),
        )}
      </tbody>
    </table>`;
  }

  #renderRow(score: Score, rank: number): TemplateResult {
    const table = this.#table;
    const date = new Date(score.date);
    return html`<tr aria-rowindex=${rank + 1} aria-current=${score === this.#newest ? 'true' : nothing}>
      <td class="rank soft">${rank}</td>
      <td class="figure result">${table.result.textOf(score)}</td>
      <td class="name">
        <div>
          <bdi title=${score.name}>${score.name}</bdi>
          ${score.assisted ? html`<span class="badge">assisted</span>` : nothing}
        </div>
      </td>
      <td class="figure">${table.detail.textOf(score)}</td>
      <td class="group" title=${table.group.textOf(score)}><bdi>${table.group.textOf(score)}</bdi></td>
      <td class="date">${Number.isNaN(date.getTime()) ? '' : this.#dates.format(date)}</td>
      <td class="play">
        ${iconButton('play', { label: table.playLabel(score), run: () => table.play(score) })}
      </td>
    </tr>`;
  }

  readonly #followScroll = (): void => {
    const { scrollTop, clientHeight, scrollHeight } = this.scroller;
    this.#centreOn(((scrollTop + clientHeight / 2) / scrollHeight) * this.#shown.length);
  };

  #centreOn(row: number): void {
    const first = Math.round((row - ROWS_RENDERED / 2) / ROWS_PER_STEP) * ROWS_PER_STEP;
    this.firstRow = Math.max(0, Math.min(first, this.#shown.length - ROWS_RENDERED));
  }
}

function changesFilter(changed: PropertyValues): boolean {
  return changed.has('group') || changed.has('hideAssisted');
}
