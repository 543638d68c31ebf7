import { app } from 'electron';
import * as v from 'valibot';
import { LAST_BOARD } from '../../shared/mines/board';
import { wholeNumber } from '../../shared/schema-parts';
import type { Wishes } from '../flags';

const WishesSchema = v.object({
  board: v.optional(wholeNumber(1, LAST_BOARD)),
  line: v.optional(v.string()),
  files: v.array(v.string()),
});
/** macOS names the files of one double click in an event each. */
const GATHERING_MILLISECONDS = 50;

/** Whether this is the first launch. If it is not, the first has been given its wishes. */
export function claimOrHandOver(wishes: Wishes): boolean {
  // On its way the data is split at zero bytes and trimmed, which would damage a path with wide letters and spaces.
  return app.requestSingleInstanceLock({ wishes: Buffer.from(JSON.stringify(wishes)).toString('base64') });
}

/** Follows later launches, and the files that macOS opens. Call it before Electron is ready, or the first of those is missed. */
export function onLaterWishes(follow: (wishes: Wishes) => void): void {
  const whenReady = (wishes: Wishes): void => void app.whenReady().then(() => follow(wishes));
  app.on('second-instance', (_event, _argv, _cwd, data) => whenReady(wishesIn(data)));
  const files: string[] = [];
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (files.push(path) === 1) setTimeout(() => whenReady({ files: files.splice(0) }), GATHERING_MILLISECONDS);
  });
}

/** A launch of another version, whose data differs, only brings the window forward. */
function wishesIn(data: unknown): Wishes {
  const schema = v.pipe(
    v.object({ wishes: v.string() }),
    v.transform(({ wishes }) => Buffer.from(wishes, 'base64').toString()),
    v.parseJson(),
    WishesSchema,
  );
  const parsed = v.safeParse(schema, data);
  return parsed.success ? parsed.output : { files: [] };
}
