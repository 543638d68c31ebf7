import { JavaRandom } from '../../../../../src/shared/java-random';
import { bruteForce, cellsWhere } from './brute-force';
import { Table } from './table';

const MOST_HIDDEN = 15;

/**
 * Seeded games in progress, small enough for brute force. Cells are open at random, which gives odder
 * shapes than play does. Every other game is then played on until only the total or a guess can help.
 */
export function smallTables(count: number): Table[] {
  const random = new JavaRandom(count);
  const tables: Table[] = [];
  while (tables.length < count) {
    const table = scatter(random);
    if (tables.length % 2 === 1) playPlainMoves(table);
    if (table.playing) tables.push(table);
  }
  return tables;
}

function scatter(random: JavaRandom): Table {
  const size = { width: 3 + random.nextInt(4), height: 2 + random.nextInt(4) };
  const cells = size.width * size.height;
  const bombs = new Uint8Array(cells);
  for (let left = 1 + random.nextInt(Math.ceil(cells / 2.5)); left > 0; left--)
    bombs[random.nextInt(cells)] = 1;
  const table = new Table(size, bombs);
  const hidden = Math.min(MOST_HIDDEN, cells - random.nextInt(Math.ceil(cells / 2)));
  while (cellsWhere(table.position, false).length > hidden && table.playing) {
    const cell = random.nextInt(cells);
    if (!bombs[cell]) table.reveal(cell);
  }
  return table;
}

function playPlainMoves(table: Table): void {
  for (;;) {
    const { safe, bombs } = bruteForce(table.position, undefined, false);
    for (const cell of bombs) table.flags.add(cell);
    for (const cell of safe) table.open(cell);
    if (safe.length === 0) return;
  }
}
