import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { BUILT_IN_LEVELS } from '../../../shared/bubbles/built-in-levels';
import { asBuiltIn, titleOf } from '../../../shared/bubbles/catalogue';
import { isSameLevel, type Level, whyUnplayable } from '../../../shared/bubbles/level';
import { bestScores, rankingKey } from '../../../shared/bubbles/ranking';
import type { BubblesScore } from '../../../shared/bubbles/schemas';
import { storeLevel } from '../../../shared/bubbles/stored';
import { quoted } from '../../../shared/names';
import { ask } from '../../shell/bridge';
import { confirmLoss } from '../../shell/dialogs/confirm-loss';
import { ModalDialog } from '../../shell/dialogs/modal-dialog';
import { warningList, warningListStyles } from '../../shell/dialogs/warning-list';
import { directionOf } from '../../shell/keys';
import type { Shell } from '../../shell/contract';
import type { LevelLibrary, OwnLevel } from '../level-library';
import { askLevelName } from '../level-questions';
import { galleryStyles } from './gallery-styles';
import './level-thumbnail';

export interface GalleryCallbacks {
  /** The level that starts with the focus. */
  readonly current: Level;
  /** Without it, the gallery serves to load a level into the designer. */
  readonly play?: (level: Level) => void;
  readonly edit: (level: Level) => void;
  readonly renamed: (from: string, to: string) => void;
}

/** Reads the folder each time, so that a level that was copied there needs no relaunch. */
export async function openGallery(
  shell: Shell,
  library: LevelLibrary,
  callbacks: GalleryCallbacks,
): Promise<void> {
  const [{ scores }] = await Promise.all([ask('listScores', 'bubbles'), library.refresh()]);
  const best = bestScores(scores.filter((score) => score.game === 'bubbles'));
  shell.dialogs.open(new GalleryDialog(shell, library, best, callbacks));
}

@customElement('gallery-dialog')
class GalleryDialog extends ModalDialog {
  static override styles = [ModalDialog.styles, warningListStyles, galleryStyles];

  protected readonly heading: string;
  readonly #shell: Shell;
  readonly #library: LevelLibrary;
  readonly #best: ReadonlyMap<string, BubblesScore>;
  readonly #callbacks: GalleryCallbacks;

  constructor(
    shell: Shell,
    library: LevelLibrary,
    best: ReadonlyMap<string, BubblesScore>,
    callbacks: GalleryCallbacks,
  ) {
    super();
    this.heading = callbacks.play ? 'Level Gallery' : 'Load Level';
    this.#shell = shell;
    this.#library = library;
    this.#best = best;
    this.#callbacks = callbacks;
  }

  protected renderBody(): TemplateResult {
    const { levels, warnings, folder } = this.#library;
    const own = html`<h3>Your levels</h3>
      ${warningList(warnings)} ${levels.length > 0 ? this.#renderLevels(levels) : nothing}
      <p class="folder soft selectable">
        ${levels.length > 0 ? 'Each is' : 'A level that you design or are given is'} a text file in ${folder}
      </p>`;
    const builtIn = html`<h3>Built-in levels</h3>
      ${this.#renderLevels(BUILT_IN_LEVELS)}`;
    // Beneath sixteen thumbnails, a new or a damaged file would go unnoticed.
    return levels.length + warnings.length > 0 ? html`${own}${builtIn}` : html`${builtIn}${own}`;
  }

  protected renderActions(): unknown {
    return [
      this.#callbacks.play ? this.closingButton(this.#shell.action('designer')) : nothing,
      this.closingButton({ label: 'Close' }),
    ];
  }

  #renderLevels(levels: readonly (Level | OwnLevel)[]): TemplateResult {
    return html`<ul class="levels" @keydown=${this.#stepThroughCards}>
      ${repeat(
        levels,
        (level) => ('file' in level ? level.file : level.name),
        (level) => this.#renderLevel(level),
      )}
    </ul>`;
  }

  #renderLevel(level: Level | OwnLevel): TemplateResult {
    const { current, play, edit } = this.#callbacks;
    const obstacle = whyUnplayable(level.field);
    const tool = (label: string, run: () => void): TemplateResult =>
      html`<button type="button" aria-label=${`${label} ${level.name}`} @click=${run}>${label}</button>`;
    return html`<li>
      <button
        type="button"
        class="level"
        ?autofocus=${isSameLevel(level, current)}
        ?disabled=${play !== undefined && obstacle !== undefined}
        @click=${() => (play ?? edit)(level)}
      >
        <level-thumbnail .field=${level.field}></level-thumbnail>
        <span class="words">
          <bdi title=${level.name}>${titleOf(level)}</bdi>
          <small class="soft">${obstacle ?? this.#recordOf(level)}</small>
        </span>
      </button>
      <div class="tools row">
        ${play ? tool('file' in level ? 'Edit' : 'Use as template', () => edit(level)) : nothing}
        ${'file' in level ? [tool('Rename', () => this.#rename(level)), tool('Delete', () => this.#delete(level))] : nothing}
      </div>
    </li>`;
  }

  #recordOf(level: Level): TemplateResult | string {
    const best = this.#best.get(rankingKey(storeLevel(level)));
    if (best)
      return html`Best: <strong>${best.points}</strong> by
        <bdi>${best.name}</bdi>${best.assisted ? ', assisted' : ''}`;
    const builtIn = asBuiltIn(level);
    return builtIn && this.#shell.progress.levelsWon.includes(builtIn.id)
      ? 'Won, not recorded'
      : 'No score yet';
  }

  #rename(level: OwnLevel): void {
    askLevelName(this.#shell, {
      heading: 'Rename Level',
      value: level.name,
      isTaken: (name) => ![undefined, level].includes(this.#library.named(name)),
      accept: (name) =>
        void this.#show(
          this.#library.save({ ...level, name }, level, () => this.#callbacks.renamed(level.name, name)),
        ),
    });
  }

  #delete(level: OwnLevel): void {
    confirmLoss(this.#shell, {
      verb: 'Delete',
      noun: 'Level',
      consequence: `${quoted(level.name)} will be gone for good. Its scores stay in the Hall of Fame.`,
      run: () => void this.#show(this.#library.delete(level)),
    });
  }

  async #show(change: Promise<boolean>): Promise<void> {
    if (!(await change)) {
      // The notice of the failure would be out of reach behind the gallery.
      this.close();
      return;
    }
    this.requestUpdate();
    await this.updateComplete;
    // The button that had the focus may have gone with its level.
    if (!this.shadowRoot?.activeElement) this.#cards()[0]?.focus();
  }

  readonly #stepThroughCards = (event: KeyboardEvent): void => {
    const step = directionOf(event);
    const { target, currentTarget: list } = event;
    if (!step || !(target instanceof Element && list instanceof Element)) return;
    const [right, down] = step;
    const columns = getComputedStyle(list).gridTemplateColumns.split(' ').length;
    const cards = this.#cards();
    const place = cards.findIndex((card) => card.parentElement === target.closest('li'));
    cards[place + right + down * columns]?.focus();
    event.preventDefault();
  };

  #cards(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>('.level:enabled')];
  }
}
