import { cellName, type Size } from '../grid';
import type { Count, Group } from '../solver/proof';
import { NOUNS, type Wording } from './english/nouns';
import type { Mark, Role, Scene, Sentence } from './explanation';
import { paragraph, type Noun } from './sentence';

interface OpenNumber {
  readonly at: number;
  readonly value: number;
  readonly needs?: number;
}

/** Builds one scene. The only way to mention cells is to mark them, so words and drawing cannot disagree. */
export class SceneBuilder {
  readonly #size: Size;
  readonly #marks: Mark[] = [];
  /** The first mark to be called `this 1`, so that the next can be `that 1`. */
  readonly #firstShownAs = new Map<string, number>();

  constructor(size: Size) {
    this.#size = size;
  }

  number({ at, value, needs = value }: OpenNumber): Noun {
    const count: Count | undefined =
      needs > 0 && needs < value ? { bound: 'exactly', bombs: needs } : undefined;
    return this.mention({ role: 'number', cells: [at], count }, NOUNS.number(value, this.#name(at)));
  }

  numbers(numbers: readonly OpenNumber[]): Noun {
    const [only] = numbers;
    if (only && numbers.length === 1) return this.number(only);
    const sorted = numbers.toSorted((a, b) => a.at - b.at);
    const wording = NOUNS.numbers(sorted.map(({ at, value }) => ({ value, name: this.#name(at) })));
    return this.mention({ role: 'number', cells: sorted.map(({ at }) => at) }, wording);
  }

  cells(role: Role, cells: readonly number[]): Noun {
    return this.mention({ role, cells }, NOUNS.cells(this.#names(cells)));
  }

  rival(cell: number): Noun {
    return this.mention({ role: 'rival', cells: [cell] }, NOUNS.rival(this.#name(cell)));
  }

  flags(cells: readonly number[]): Noun {
    return this.mention({ role: 'wrong-flag', cells }, NOUNS.flags(this.#names(cells)));
  }

  group({ cells, bound, bombs }: Group): Noun {
    const count = { bound, bombs };
    return this.mention({ role: 'group', cells, count }, NOUNS.group(this.#names(cells), count));
  }

  /** Separate groups, and the bombs that they hold in all. */
  groups(groups: readonly Group[], count: Count): Noun {
    const parts = groups.map(({ cells, bound, bombs }) => ({ cells, count: { bound, bombs } }));
    const cells = groups.flatMap((group) => group.cells);
    return this.mention({ role: 'group', cells, count, parts }, NOUNS.groups());
  }

  mention(mark: Mark, { shown, shownAgain = shown, named }: Wording): Noun {
    const index = this.#place(mark);
    if (!this.#firstShownAs.has(shown)) this.#firstShownAs.set(shown, index);
    const isFirst = this.#firstShownAs.get(shown) === index;
    return { mention: { mark: index, shown: isFirst ? shown : shownAgain, named }, size: mark.cells.length };
  }

  /** Marks cells that help to follow a step, unless the words have marked them in that role already. */
  show(role: Role, cells: readonly number[]): void {
    const marked = new Set(this.#marks.filter((mark) => mark.role === role).flatMap((mark) => mark.cells));
    const others = [...new Set(cells)].filter((cell) => !marked.has(cell));
    if (others.length > 0) this.#place({ role, cells: others });
  }

  get marks(): readonly Mark[] {
    return this.#marks;
  }

  #place(mark: Mark): number {
    const index = this.#marks.findIndex((other) => JSON.stringify(other) === JSON.stringify(mark));
    return index < 0 ? this.#marks.push(mark) - 1 : index;
  }

  #name(cell: number): string {
    return cellName(this.#size, cell);
  }

  #names(cells: readonly number[]): string[] {
    return cells.toSorted((a, b) => a - b).map((cell) => this.#name(cell));
  }
}

export function sceneOf(size: Size, write: (builder: SceneBuilder) => readonly Sentence[]): Scene {
  const builder = new SceneBuilder(size);
  return { sentence: paragraph(write(builder)), marks: builder.marks };
}
