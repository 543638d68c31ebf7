import { commandName, COMMANDS, type CommandId } from '../../shared/commands';
import type { GameId, Score } from '../../shared/games';
import type { AppEvent, Failure, Launch } from '../../shared/ipc';
import type { Settings } from '../../shared/settings';
import { AppFrame } from './app-frame';
import { ask } from './bridge';
import type { Screen, Shell } from './contract';
import type { Action } from './controls';
import { DialogStack } from './dialogs/dialog-stack';
import { HallOfFameDialog } from './dialogs/hall-of-fame-dialog';
import { aboutDialog, HowToPlayDialog } from './dialogs/help-dialogs';
import { MainMenuDialog } from './dialogs/main-menu-dialog';
import type { GameScreen } from './game-screen';
import { routeKey } from './keyboard';
import type { NoticeList } from './notice-list';
import { Saver } from './saver';
import { Speaker, type Sound } from './speaker';
import { applyTheme, onSystemThemeChange } from './theme';
import { afterPaint } from './timing';
import { UnfinishedGames } from './unfinished-games';

/** Each is called at most once, when its game is first needed. */
export type GameLoaders = Readonly<Record<GameId, () => Promise<GameScreen>>>;

/** What the games share: it routes commands and keys to the one in front, and lends them its services. */
export class AppShell implements Shell {
  readonly platform: string;
  readonly dialogs = new DialogStack(() => this.#updateHolds());
  readonly saver: Saver;
  readonly unfinished: UnfinishedGames;

  readonly #version: string;
  readonly #loaders: GameLoaders;
  readonly #loaded = new Map<GameId, Promise<GameScreen>>();
  readonly #frame = new AppFrame();
  readonly #speaker = new Speaker();
  #settings: Settings;
  #front: Screen | undefined;
  #minimised = false;

  constructor(launch: Launch, loaders: GameLoaders) {
    this.platform = launch.platform;
    this.#version = launch.version;
    this.#settings = launch.settings;
    this.#loaders = loaders;
    this.saver = new Saver(this.notices);
    this.unfinished = new UnfinishedGames(this.notices, this.saver, async (saved) =>
      (await this.#screenOf(saved.game)).resume(saved),
    );
    for (const saved of launch.offers) this.unfinished.offer(saved);
    for (const text of launch.warnings) this.notices.show({ topic: text, text });

    applyTheme(this.#settings);
    onSystemThemeChange(() => this.#applySettings());
    window.addEventListener(
      'keydown',
      (event) => this.#front && routeKey(event, this.#front, (id) => this.run(id)),
    );
    window.addEventListener('beforeunload', () => this.#front?.keep());
    document.addEventListener('visibilitychange', () => this.#updateHolds());
    // A clicked notice goes away, and would take the focus with it.
    this.notices.addEventListener('click', (event) => {
      if (event.composedPath()[0] instanceof HTMLButtonElement) void this.#front?.takeFocus();
    });
    document.body.append(this.#frame);
  }

  get settings(): Settings {
    return this.#settings;
  }

  get notices(): NoticeList {
    return this.#frame.notices;
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
    this.#applySettings();
    void this.saver.save('settings', () => ask('changeSettings', changes));
  }

  /** For a game that starts or returns: it also clears away the dialogs that led there. */
  bringToFront(screen: Screen): void {
    if (screen !== this.#front) {
      if (this.#front) this.#front.held = true;
      this.#front?.switchedAway?.();
      this.#front = this.#frame.screen = screen;
      screen.requestUpdate();
      void ask('showMenusFor', screen.game);
    }
    this.dialogs.close('plain', 'menu', 'ending');
    this.#updateHolds();
    void this.#frame.updateComplete.then(() => screen.takeFocus());
  }

  announce(text: string): void {
    this.#frame.announce(text);
  }

  /** The sound waits for the picture, because waking the audio device can take longer than a frame. */
  play(sound: Sound): void {
    if (this.#settings.sound) void afterPaint().then(() => this.#speaker.play(sound));
  }

  /** A command as a button. */
  action(id: CommandId, label = commandName(id)): Action {
    return { label, run: () => this.run(id) };
  }

  handle(event: Exclude<AppEvent, { type: 'open-board' | 'preferences' }>): void {
    if (event.type === 'command') this.run(event.id);
    else if (event.type === 'sleep') this.#front?.pause?.();
    else if (event.type === 'switched-away') this.#front?.switchedAway?.();
    else {
      this.#minimised = event.minimised;
      this.#updateHolds();
    }
  }

  run(id: CommandId): void {
    const { change, opensDialog, runBy } = COMMANDS[id];
    if (change) return this.changeSettings(change(this.#settings));
    if (this.dialogs.has('entry')) return;
    // A dialog opens over the main menu, and leads back to it.
    this.dialogs.close('plain', ...(opensDialog ? [] : (['menu'] as const)));
    if (runBy) void this.#screenOf(runBy).then((screen) => screen.run(id));
    else if (this.#front) this.#runFor(this.#front, id);
    void this.#front?.takeFocus();
  }

  /** Records a win, and then shows it in the hall of fame. */
  async record(score: Score): Promise<void> {
    this.changeSettings({ lastName: score.name });
    this.saver.tellAgain('scores');
    const retry = (): Promise<Failure> => ask('retryScores');
    if (await this.saver.save('scores', () => ask('recordScore', score), retry)) this.run('scores');
  }

  #runFor(screen: Screen, id: CommandId): void {
    switch (id) {
      case 'pause':
        return screen.togglePause?.();
      case 'main-menu':
        return this.dialogs.open(new MainMenuDialog(this, screen));
      case 'scores':
        return void this.#showScores(screen);
      case 'how-to-play':
        return this.dialogs.open(new HowToPlayDialog(screen.renderHelp()));
      case 'about':
        return this.dialogs.open(aboutDialog(this.#version));
      case 'quit':
        return void ask('quit');
      default:
        return screen.run(id);
    }
  }

  async #showScores(screen: Screen): Promise<void> {
    this.dialogs.open(await HallOfFameDialog.of(screen.scoreTable(), ask('listScores', screen.game)));
  }

  #screenOf(game: GameId): Promise<GameScreen> {
    const screen = this.#loaded.get(game) ?? this.#loaders[game]();
    this.#loaded.set(game, screen);
    return screen;
  }

  #applySettings(): void {
    applyTheme(this.#settings);
    this.#front?.requestUpdate();
  }

  #updateHolds(): void {
    if (this.#front) this.#front.held = this.dialogs.has() || this.#minimised || document.hidden;
  }
}
