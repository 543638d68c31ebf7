import type { KeyTable } from '../keys/actions';
import type { Category } from './categories';

/** A reading of preferences.ini. */
export interface Preferences {
  readonly path: string;
  readonly categories: readonly Category[];
  /** The keys in force: the defaults, and what `[Keys]` makes of them. */
  readonly keys: KeyTable;
  readonly warnings: readonly string[];
}
