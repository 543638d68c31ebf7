import type { CommandId } from '../../shared/commands';
import type { Screen } from './contract';
import { belongsToControl, pressedKey } from './keys';

const KEY_COMMANDS: Readonly<Record<string, CommandId>> = { p: 'pause', q: 'main-menu' };

/** Gives a key to the screen in front, unless it stands for a command or the focused control has a use for it. */
export function routeKey(event: KeyboardEvent, screen: Screen, run: (id: CommandId) => void): void {
  if (screen.held || event.defaultPrevented || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (screen.handleShortcut?.(event)) event.preventDefault();
    return;
  }
  if (belongsToControl(event)) return;
  const command = KEY_COMMANDS[pressedKey(event)];
  if (command && !event.repeat) run(command);
  if (command ?? (!screen.halted && screen.handleKey(event))) event.preventDefault();
}
