import type { Puzzle } from '../puzzle';

/** Cells under the very same constraints. They are interchangeable, so only their bomb count matters. */
export interface Group {
  readonly cells: readonly number[];
  readonly limits: readonly Limit[];
}

/** What one constraint asks of a group, given the groups before it. */
export interface Limit {
  /** Tells apart the constraints that are under way at the same time. Slots are reused. */
  readonly slot: number;
  readonly bombs: number;
  /** How many of the constraint's cells lie in later groups. */
  readonly room: number;
}

/** Groups that constraints link together, ordered so that few constraints are under way at once. */
export type Part = readonly Group[];

export interface Frontier {
  readonly parts: readonly Part[];
  /** The hidden cells under no constraint. */
  readonly loose: readonly number[];
}

interface Link {
  readonly bombs: number;
  readonly clusters: Cluster[];
  room: number;
  slot: number | undefined;
}

interface Cluster {
  readonly links: readonly Link[];
  readonly cells: number[];
  /** The latest link to cover some of this cluster's cells, and where those went. */
  splitBy: Link | undefined;
  offshoot: Cluster | undefined;
  placed: boolean;
}

/** Splits a puzzle into parts that affect each other only through the bomb total. */
export function splitFrontier(puzzle: Puzzle): Frontier {
  const { links, loose } = clusterCells(puzzle);
  const parts: Part[] = [];
  for (const link of links) if (link.room > 0) parts.push(tracePart(link));
  return { parts, loose };
}

/** Starts with all cells in one cluster, and lets each constraint split off those that it covers. */
function clusterCells({ constraints, hidden, cellCount }: Puzzle): { links: Link[]; loose: number[] } {
  const loose = newCluster([]);
  const clusterOf = new Array<Cluster | undefined>(cellCount);
  const links = constraints.map(({ cells, bombs }) => {
    const link: Link = { bombs, clusters: [], room: cells.length, slot: undefined };
    for (const cell of cells) {
      const cluster = clusterOf[cell] ?? loose;
      if (cluster.splitBy !== link) {
        cluster.splitBy = link;
        cluster.offshoot = newCluster([...cluster.links, link]);
      }
      clusterOf[cell] = cluster.offshoot;
    }
    return link;
  });
  for (const cell of hidden) {
    const cluster = clusterOf[cell] ?? loose;
    if (cluster.cells.length === 0) for (const link of cluster.links) link.clusters.push(cluster);
    cluster.cells.push(cell);
  }
  return { links, loose: loose.cells };
}

function newCluster(links: readonly Link[]): Cluster {
  return { links, cells: [], splitBy: undefined, offshoot: undefined, placed: false };
}

/** Walks outwards from one constraint, always finishing next the one that is nearest to its end. */
function tracePart(first: Link): Part {
  const groups: Group[] = [];
  const slots: Link[] = [];
  for (let next: Link | undefined = first; next; next = nearestToItsEnd(slots)) {
    for (const cluster of next.clusters) if (!cluster.placed) groups.push(place(cluster, slots));
  }
  return groups;
}

function place(cluster: Cluster, slots: Link[]): Group {
  cluster.placed = true;
  const limits = cluster.links.map((link) => ({
    slot: (link.slot ??= takeSlot(link, slots)),
    bombs: link.bombs,
    room: link.room - cluster.cells.length,
  }));
  // Only now, so that no slot is freed and taken again within one group.
  for (const link of cluster.links) link.room -= cluster.cells.length;
  return { cells: cluster.cells, limits };
}

function takeSlot(link: Link, slots: Link[]): number {
  const free = slots.findIndex(({ room }) => room === 0);
  const slot = free < 0 ? slots.length : free;
  slots[slot] = link;
  return slot;
}

function nearestToItsEnd(links: readonly Link[]): Link | undefined {
  let nearest: Link | undefined;
  for (const link of links) if (link.room > 0 && link.room < (nearest?.room ?? Infinity)) nearest = link;
  return nearest;
}
