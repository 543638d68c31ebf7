import { describe, expect, it } from 'vitest';
import { ACTION_IDS, actionName, areRivals, defaultKeys } from '../../../../src/shared/keys/actions';
import { foldName } from '../../../../src/shared/presets/categories';

it('gives each action a name of its own', () => {
  const names = ACTION_IDS.flatMap((id) => [...new Set([id, actionName(id)].map(foldName))]);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

describe.each(['linux', 'win32', 'darwin'])('the default keys on %s', (platform) => {
  it('never clash', () => {
    const keys = defaultKeys(platform);
    const clashes = ACTION_IDS.flatMap((a) =>
      ACTION_IDS.filter((b) => areRivals(a, b) && keys[a].some((key) => keys[b].includes(key))),
    );
    expect(clashes).toEqual([]);
  });
});
