import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { describeOrigin } from '../../../shared/mines/origin';
import { momentAfter, type MinesRecord } from '../../../shared/mines/record';
import { button } from '../../shell/controls';
import { renderGameLayout } from '../../shell/life/game-layout';
import type { MinesHost } from '../host';
import { StudyScreen } from '../study-screen';

@customElement('review-screen')
export class ReviewScreen extends StudyScreen {
  /** The game under review. */
  readonly record: MinesRecord;

  constructor(host: MinesHost, record: MinesRecord, event?: number) {
    super(host);
    this.record = record;
    this.board.game = momentAfter(record, event).state;
  }

  get windowTitle(): string {
    return `Kaboom - Review of ${describeOrigin(this.record.origin)}`;
  }

  override render(): TemplateResult {
    return renderGameLayout({
      shape: this.record.deal,
      bar: html`<div class="main">${button({ label: 'Done', run: () => this.leave() })}</div>`,
      surface: this.board,
      about: html`<h2>Review</h2>`,
      feature: nothing,
    });
  }
}
