import { html, type TemplateResult } from 'lit';
import type { GameId } from '../../../shared/games';
import type { GameKind, HistoryFilter } from '../../../shared/history';
import { RESULTS } from '../../../shared/record';
import { ALL, inLabelOrder, picker } from '../dialogs/picker';
import { OUTCOME_WORDS } from './history-row';

const GAMES: readonly { key: GameId; label: string }[] = [
  { key: 'kaboom', label: 'Minesweeper' },
  { key: 'bubbles', label: 'Bubbles' },
];
const OUTCOMES = RESULTS.map((key) => ({ key, label: OUTCOME_WORDS[key] }));

export function renderFilters(
  filter: HistoryFilter,
  kinds: readonly GameKind[],
  narrow: (filter: HistoryFilter) => void,
): TemplateResult {
  const ownKinds = GAMES.filter(({ key }) => (filter.game ?? key) === key).flatMap(({ key }) =>
    inLabelOrder(kinds.filter(({ game }) => game === key)),
  );
  const renderPicker = <Key extends string>(
    label: string,
    items: readonly { key: Key; label: string }[],
    chosen: Key | undefined,
    pick: (key: Key | undefined) => HistoryFilter,
  ): TemplateResult =>
    picker(label, [ALL, ...items], chosen ?? ALL.key, (picked) =>
      narrow(pick(items.find(({ key }) => key === picked)?.key)),
    );
  return html`<div class="filters row">
    ${renderPicker('Game', GAMES, filter.game, (game) => ({ ...filter, game, kind: undefined }))}
    ${renderPicker('Kind', ownKinds, filter.kind, (kind) => ({ ...filter, kind }))}
    ${renderPicker('Outcome', OUTCOMES, filter.outcome, (outcome) => ({ ...filter, outcome }))}
  </div>`;
}
