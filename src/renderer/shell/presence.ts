import type { AppEvent } from '../../shared/ipc';

/** Whether the player has left the window, by minimising it, hiding it or turning to another. */
export class Presence {
  readonly #onChange: () => void;
  #minimised = false;
  #focused = true;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    document.addEventListener('visibilitychange', onChange);
    // Some desktops never say that the window is back, but a click or a key proves it.
    for (const type of ['pointerup', 'keydown'])
      window.addEventListener(type, this.#return, { capture: true });
  }

  get isAway(): boolean {
    return this.#minimised || !this.#focused || document.hidden;
  }

  follow(event: Extract<AppEvent, { type: 'minimised' | 'focused' }>): void {
    if (event.type === 'minimised') this.#minimised = event.minimised;
    else this.#focused = event.focused;
    this.#onChange();
  }

  readonly #return = (): void => {
    if (!this.isAway) return;
    this.#minimised = false;
    this.#focused = true;
    this.#onChange();
  };
}
