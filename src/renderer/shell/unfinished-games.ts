import type { GameId, SavedGame } from '../../shared/games';
import { formatTime } from '../../shared/time';
import { ask } from './bridge';
import type { NoticeList } from './notice-list';
import type { Saver } from './saver';

/** Saves games as they go, and offers those that an earlier run left unfinished. */
export class UnfinishedGames {
  readonly #notices: NoticeList;
  readonly #saver: Saver;
  readonly #resume: (saved: SavedGame) => Promise<void>;
  readonly #kept = new Set<GameId>();
  #offers: readonly SavedGame[] = [];

  constructor(notices: NoticeList, saver: Saver, resume: (saved: SavedGame) => Promise<void>) {
    this.#notices = notices;
    this.#saver = saver;
    this.#resume = resume;
  }

  get offers(): readonly SavedGame[] {
    return this.#offers;
  }

  offer(saved: SavedGame): void {
    this.#offers = [...this.#offers, saved];
    this.#notices.show({
      topic: `offer-${saved.game}`,
      text: `You left ${saved.label} unfinished at ${formatTime(saved.milliseconds)}.`,
      tone: 'news',
      action: { label: 'Resume', run: () => void this.take(saved) },
      onDismiss: () => this.#drop(saved),
    });
  }

  async take(saved: SavedGame): Promise<void> {
    await this.#resume(saved);
    this.#drop(saved);
  }

  keep(game: GameId, saved: SavedGame | undefined): void {
    if (saved) {
      this.#kept.add(game);
      void this.#saver.save(`unfinished-${game}`, () => ask('keepGame', saved));
    } else if (this.#kept.delete(game)) {
      void this.#saver.save(`unfinished-${game}`, () => ask('forgetGame', game));
    }
  }

  #drop(saved: SavedGame): void {
    this.#offers = this.#offers.filter((offer) => offer !== saved);
    this.#notices.withdraw(`offer-${saved.game}`);
    void this.#saver.save(`unfinished-${saved.game}`, () => ask('dropOffer', saved.game));
  }
}
