import type { ReactiveControllerHost } from 'lit';
import type { Preferences } from '../../shared/presets/preferences';
import type { Action } from './controls';
import type { NoticeList } from './notice-list';

interface Teller {
  readonly notices: NoticeList;
  action(id: 'preferences', label: string): Action;
}

let inForce: Preferences | undefined;
const followers = new Set<ReactiveControllerHost>();

/** The latest reading of preferences.ini. */
export function preferencesInForce(): Preferences {
  if (!inForce) throw new Error('The preferences are not there before the launch.');
  return inForce;
}

/** Takes in a reading of the file, and tells of its mistakes if they are new. */
export function adoptPreferences(shell: Teller, preferences: Preferences): void {
  const known = inForce?.warnings ?? [];
  inForce = preferences;
  for (const follower of followers) follower.requestUpdate();

  const [first, ...more] = preferences.warnings;
  if (preferences.warnings.join() === known.join()) return;
  if (first === undefined) return shell.notices.withdraw('preferences');
  const text = more.length > 0 ? `${first} (and more)` : first;
  shell.notices.show({ topic: 'preferences', text, action: shell.action('preferences', 'Details') });
}

/** Draws a component that shows options or keys again after each edit of the file. */
export function followPreferences(host: ReactiveControllerHost): void {
  host.addController({
    hostConnected: () => {
      followers.add(host);
      host.requestUpdate();
    },
    hostDisconnected: () => followers.delete(host),
  });
}
