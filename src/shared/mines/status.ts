import { formatTime } from '../time';
import type { MinesState } from './rules';

export function windowStatus({ moves, flags, bombTotal }: MinesState, milliseconds: number): string {
  return `Moves: ${moves}   Flags: ${String(flags).padStart(3)}/${bombTotal}   ${formatTime(milliseconds)}`;
}

export function consoleStatus({ moves, flags, bombTotal }: MinesState, milliseconds: number): string {
  return `Moves: ${moves}   Flags: ${flags}/${bombTotal}  ${formatTime(milliseconds)}`;
}
