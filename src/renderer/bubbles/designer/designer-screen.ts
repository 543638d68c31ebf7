import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { asBuiltIn } from '../../../shared/bubbles/catalogue';
import {
  type Editor,
  hasUnsavedWork,
  markSaved,
  openEditor,
  redo,
  reset,
  selectTool,
  undo,
} from '../../../shared/bubbles/editor';
import { EMPTY_FIELD, type Field, looseCells } from '../../../shared/bubbles/field';
import { type Level, whyUnplayable } from '../../../shared/bubbles/level';
import { fieldOfRows, rowsOf } from '../../../shared/bubbles/level-text';
import type { BubblesScore, Draft } from '../../../shared/bubbles/schemas';
import type { CommandId } from '../../../shared/commands';
import { quoted } from '../../../shared/names';
import { countOf } from '../../../shared/words';
import { ask } from '../../shell/bridge';
import { confirmLoss } from '../../shell/dialogs/confirm-loss';
import { button, iconButton } from '../../shell/controls';
import type { ScoreTable } from '../../shell/scores/score-table';
import { MessageDialog } from '../../shell/dialogs/message-dialog';
import type { Shell } from '../../shell/contract';
import { actionAt } from '../../shell/keys';
import { ShellScreen } from '../../shell/shell-screen';
import type { LevelLibrary } from '../level-library';
import { askLevelName } from '../level-questions';
import { leftWords } from '../words';
import { DesignerGrid, type Edit } from './designer-grid';
import { designerStyles } from './designer-styles';
import { paletteStyles, renderPalette, TOOL_TEXTS, toolBeside } from './palette';

const UNTITLED = 'Untitled';
/** These would act on a game that is out of sight. */
const IN_PLAY_ONLY: readonly CommandId[] = ['peek', 'cheat', 'pause'];
const PALETTE_STEPS: Readonly<Record<string, number>> = { 'previous-bubble': -1, 'next-bubble': 1 };

/** What the designer needs of the game. */
export interface DesignerCallbacks {
  readonly library: LevelLibrary;
  run(command: CommandId): void | Promise<void>;
  tryOut(level: Level): void;
  offerLevelsToLoad(current: Level): void;
  scoreTable(level: Level): ScoreTable<BubblesScore>;
}

/** The level designer. Its work outlasts other screens, and as a draft on disk it outlasts the app. */
@customElement('designer-screen')
export class DesignerScreen extends ShellScreen<'bubbles'> {
  static override styles = [ShellScreen.styles, paletteStyles, designerStyles];

  readonly game = 'bubbles';
  readonly #callbacks: DesignerCallbacks;
  readonly #grid: DesignerGrid;
  @state() private editor = openEditor();
  /** Empty until the level has been given one. */
  @state() private name = '';

  constructor(shell: Shell, callbacks: DesignerCallbacks, draft: Draft | undefined) {
    super(shell);
    this.#callbacks = callbacks;
    this.#grid = new DesignerGrid(this.#edit);
    if (!draft) return;
    this.name = draft.name;
    this.editor = markSaved(openEditor(fieldOfRows(draft.rows)), fieldOfRows(draft.savedRows));
  }

  get windowTitle(): string {
    return `Bubbles Level Designer - ${this.#level.name}`;
  }

  /** Starts on a level, or on a copy if it is built in. It asks before it drops unsaved work. */
  load(level: Level): void {
    const run = (): void => {
      this.name = asBuiltIn(level) ? `My ${level.name}` : level.name;
      this.#edit(({ tool }) => selectTool(openEditor(level.field), tool));
      this.shell.bringToFront(this);
    };
    if (!hasUnsavedWork(this.editor)) return run();
    const consequence = `${quoted(this.#level.name)} has changes in the designer that are not saved.`;
    confirmLoss(this.shell, { verb: 'Discard', noun: 'Changes', consequence, run });
  }

  followRename(from: string, to: string): void {
    if (this.name === from) this.name = to;
  }

  run(command: CommandId): void | Promise<void> {
    if (!IN_PLAY_ONLY.includes(command)) return this.#callbacks.run(command);
  }

  handleKey(event: KeyboardEvent): boolean {
    const action = actionAt('designer', event);
    if (!action) return false;
    const step = PALETTE_STEPS[action];
    if (step) {
      this.#edit((editor) => selectTool(editor, toolBeside(editor.tool, step)));
      this.shell.announce(`${TOOL_TEXTS[this.editor.tool].name} selected.`);
    } else if (action === 'undo') this.#edit(undo);
    else if (action === 'redo') this.#edit(redo);
    else if (action === 'save') this.#askToSave();
    else return this.#grid.act(action, event.repeat);
    return true;
  }

  scoreTable(): ScoreTable<BubblesScore> {
    return this.#callbacks.scoreTable(this.#level);
  }

  async renderHelp(): Promise<TemplateResult> {
    return (await import('../help')).bubblesHelp();
  }

  save(): void {
    const { name, editor } = this;
    const draft = { name, rows: rowsOf(editor.field), savedRows: rowsOf(editor.saved) };
    void this.shell.saver.save('draft', () => ask('keepDraft', hasUnsavedWork(editor) ? draft : undefined));
  }

  async takeFocus(): Promise<void> {
    await this.updateComplete;
    if (!this.held) this.#grid.focus();
  }

  protected override willUpdate(): void {
    this.#grid.editor = this.editor;
  }

  override render(): TemplateResult {
    const { field, tool, past, future } = this.editor;
    const step = (label: string, change: (editor: Editor) => Editor, possible: boolean): TemplateResult =>
      button({ label, run: () => this.#edit(change), disabled: !possible });
    return html`<div class="bar card row">
        <div class="row">
          ${button({ label: 'New', run: () => this.load({ name: '', field: EMPTY_FIELD }) })}
          ${button({ label: 'Load', run: () => this.#callbacks.offerLevelsToLoad(this.#level) })}
          ${button({ label: 'Save', run: () => this.#askToSave() })}
        </div>
        <div class="row">
          ${step('Undo', undo, past.length > 0)} ${step('Redo', redo, future.length > 0)}
          ${step('Reset', reset, field.some(Boolean))}
        </div>
        <div class="row">
          ${button({ label: 'Play', primary: true, run: () => this.#play() })}
          ${iconButton('menu', this.shell.action('main-menu', 'Menu'))}
        </div>
      </div>
      <div class="stage surface">
        ${renderPalette(tool, (chosen) => this.#edit((editor) => selectTool(editor, chosen)))} ${this.#grid}
      </div>
      <div class="remarks card">
        <div class="row">
          <bdi>${this.#level.name}</bdi>
          ${hasUnsavedWork(this.editor) ? html`<span class="badge">not saved</span>` : nothing}
          <p class="tool soft">${TOOL_TEXTS[tool].name}: ${TOOL_TEXTS[tool].description}</p>
        </div>
        <p class="verdict">${verdictOn(field)}</p>
      </div>
      <div class="notices"><slot></slot></div>`;
  }

  get #level(): Level {
    return { name: this.name || UNTITLED, field: this.editor.field };
  }

  readonly #edit: Edit = (change) => {
    this.editor = change(this.editor);
    if (!this.editor.stroke) this.save();
  };

  #play(): void {
    const obstacle = whyUnplayable(this.editor.field);
    if (obstacle === undefined) return this.#callbacks.tryOut(this.#level);
    const actions = [{ label: 'OK', primary: true }];
    this.shell.dialogs.open(
      new MessageDialog({ heading: 'Not Playable Yet', body: html`<p>${obstacle}</p>`, actions }),
    );
  }

  #askToSave(): void {
    const accept = (name: string): void => void this.#saveLevel({ name, field: this.editor.field });
    askLevelName(this.shell, { heading: 'Save Level', value: this.name, accept });
  }

  async #saveLevel(level: Level): Promise<void> {
    const { library } = this.#callbacks;
    await library.refresh();
    const existing = library.named(level.name);
    const run = (): void =>
      void library.save(level, existing, () => {
        this.name = level.name;
        this.#edit((editor) => markSaved(editor, level.field));
        this.shell.announce(`Saved as ${level.name}.`);
      });
    const consequence = `You already have a level named ${quoted(level.name)}. This one will take its place.`;
    if (!existing) run();
    else confirmLoss(this.shell, { verb: 'Overwrite', noun: 'Level', consequence, run });
  }
}

function verdictOn(field: Field): string {
  const loose = looseCells(field).length;
  const falling = `${countOf(loose, 'bubble')} with a dashed ring will fall when play starts.`;
  return whyUnplayable(field) ?? (loose > 0 ? falling : `Ready to play, with ${leftWords(field)}.`);
}
