interface Column<S> {
  readonly heading: string;
  textOf(score: S): string;
}

/** Scores that are ranked together. Logic goes by `key`, never by `label`. */
export interface Group {
  readonly key: string;
  readonly label: string;
}

/** How a game ranks and shows its scores. */
export interface ScoreTable<S> {
  /** The columns before and after the name. */
  readonly result: Column<S>;
  readonly detail: Column<S>;
  readonly groupHeading: string;
  groupOf(score: S): Group;
  /** The group to show first. Without it, all are shown. */
  readonly firstGroup?: Group | undefined;
  /** A distinction that some scores have, and that the table can be narrowed to. */
  readonly mark?: { readonly label: string; readonly filter: string; isOn(score: S): boolean };
  compare(a: S, b: S): number;
  playLabel(score: S): string;
  play(score: S): void;
  /** Opens the review of the game in History with this id, if this game has reviews. */
  review?(id: string): void;
}
