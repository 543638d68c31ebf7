import type { ReactiveControllerHost } from 'lit';
import type { Preferences } from '../../shared/presets/categories';
import type { Shell } from './contract';

let inForce: Preferences | undefined;
const followers = new Set<ReactiveControllerHost>();

/** The latest reading of preferences.ini. */
export function preferencesInForce(): Preferences {
  if (!inForce) throw new Error('The preferences are not there before the launch.');
  return inForce;
}

/** Takes in a reading of the file, and tells of its mistakes if they are new. */
export function adoptPreferences(shell: Pick<Shell, 'notices' | 'action'>, preferences: Preferences): void {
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
