import { join } from 'node:path';
import * as v from 'valibot';
import { DEFAULT_SETTINGS, SettingsSchema, type Settings } from '../../shared/settings';
import { JsonFile } from './json-file';

// A missing setting takes its default, so that adding one needs no new format version.
const StoredSettings = v.pipe(
  v.partial(SettingsSchema),
  v.transform((stored): Settings => ({ ...DEFAULT_SETTINGS, ...stored })),
);

export function openSettings(folder: string): JsonFile<Settings> {
  return new JsonFile(join(folder, 'settings.json'), StoredSettings, DEFAULT_SETTINGS);
}
