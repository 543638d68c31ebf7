import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Failure } from '../../../shared/ipc';
import { gamesIn } from '../../../shared/mines/statistics/kind-record';
import type { MeasureId } from '../../../shared/mines/statistics/measures';
import type { Detail } from '../../../shared/mines/statistics/report';
import { restoreRecord } from '../../../shared/mines/stored';
import { ask } from '../../shell/bridge';
import type { Hold } from '../../shell/contract';
import { button } from '../../shell/controls';
import { warningList, warningListStyles } from '../../shell/dialogs/warning-list';
import { currentTheme } from '../../shell/theme';
import type { MinesHost } from '../host';
import { openReview } from '../review/open-review';
import { StudyScreen } from '../study-screen';
import { renderEmptyPeriod, renderWelcome } from './empty';
import { renderFigures } from './figures';
import { renderFilters, selectionOf, type Filters } from './filters';
import { renderLosses, renderPatterns } from './findings';
import { renderKinds } from './kinds';
import type { LivePage } from './live-page';
import { statisticsStyles } from './statistics-styles';
import { renderTrends } from './trends';
import { describeCoverage } from './wording';

@customElement('statistics-screen')
export class StatisticsScreen extends StudyScreen {
  static override styles = [StudyScreen.styles, warningListStyles, statisticsStyles];

  readonly windowTitle = 'Kaboom - Statistics';
  readonly #live: LivePage;
  @state() private measure: MeasureId | undefined;
  #isExporting = false;

  constructor(host: MinesHost, live: LivePage) {
    super(host);
    this.#live = live;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#live.follow(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#live.follow(undefined);
  }

  override hold(hold: Hold): void {
    // History's dialog or the console may have changed the games meanwhile.
    if (this.held && !hold && this.hasUpdated) this.#live.refresh();
    super.hold(hold);
  }

  override handleKey(): boolean {
    return false;
  }

  override async takeFocus(): Promise<void> {
    await this.updateComplete;
    if (!this.held && !this.shadowRoot?.activeElement)
      this.renderRoot.querySelector<HTMLElement>('h2')?.focus();
  }

  override render(): TemplateResult {
    const { page, filters, failure } = this.#live;
    const played = page.kinds.filter((record) => gamesIn(record) > 0);
    const hasFilters = page.detail !== undefined || page.leftOut > 0 || filters.period !== 'all';
    return html`<div class="page">
      <header class="card">
        <div class="heading row">
          <h2 tabindex="-1">Statistics</h2>
          <div class="row">
            ${button({ label: 'Export CSV…', disabled: played.length === 0, run: () => void this.#export() })}
            ${button({ label: 'Done', run: () => this.leave() })}
          </div>
        </div>
        ${hasFilters ? renderFilters(filters, page, (changes) => this.#change(changes)) : nothing}
        ${hasFilters ? html`<p class="coverage soft small">${describeCoverage(page)}</p>` : nothing}
        ${warningList(failure ? [failure, ...page.warnings] : page.warnings)}
      </header>
      <slot></slot>
      ${page.detail ? this.#renderDetail(page.detail) : renderWelcome(this.shell.action('minesweeper', 'Play'))}
      ${played.some(({ kind }) => kind.key !== page.detail?.record.kind.key) ? renderKinds(played, (kind) => this.#change({ kind }, true)) : nothing}
    </div>`;
  }

  #renderDetail(detail: Detail): TemplateResult {
    if (gamesIn(detail.record) === 0) return renderEmptyPeriod(() => this.#change({ period: 'all' }, true));
    const review = (id: string): void => this.#review(id);
    const look = `${currentTheme()} ${this.shell.settings.zoom}`;
    return html`${renderFigures(detail, review)}
      ${renderTrends(detail, { measure: this.measure, look, review, choose: (id) => (this.measure = id) })}
      <div class="pair">${renderLosses(detail)} ${renderPatterns(this.host, detail)}</div>`;
  }

  /** A change `fromBelow` leads back up to the filters, where it shows. */
  #change(changes: Partial<Filters>, fromBelow = false): void {
    this.#live.change(changes);
    if (!fromBelow) return;
    this.renderRoot.querySelector('select')?.focus();
    this.scrollTo(0, 0);
  }

  #review(id: string): void {
    this.shell.withGame('kaboom', async () => {
      const record = await ask('readGame', id);
      // The second half of a double click finds the review open.
      if (!this.isConnected) return;
      if (typeof record === 'string') this.#tell(record);
      else if (record.game === 'kaboom') await openReview(this.host, restoreRecord(record));
    });
  }

  async #export(): Promise<void> {
    if (this.#isExporting) return;
    this.#isExporting = true;
    const saved = await ask('exportStatistics', selectionOf(this.#live.filters)).finally(
      () => (this.#isExporting = false),
    );
    if (saved) this.#tell(saved.failure, `Your games are saved to ${saved.path}.`);
  }

  #tell(failure: Failure, news = ''): void {
    this.shell.notices.show({
      topic: 'statistics',
      text: failure ?? news,
      tone: failure ? 'warning' : 'news',
    });
  }
}
