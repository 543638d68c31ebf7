import { dealShared } from '../../../shared/mines/formats/shared-board';
import { findHint } from '../../../shared/mines/solver/hint';
import { findImpossibility } from '../../../shared/mines/solver/impossible';
import { dealNoGuess } from '../../../shared/mines/solver/no-guess';
import { findOdds } from '../../../shared/mines/solver/odds';
import { judgeFatalMove } from '../../../shared/mines/solver/verdict';

const tasks = { dealNoGuess, dealShared, findHint, findImpossibility, findOdds, judgeFatalMove };

export type Tasks = typeof tasks;
export type TaskName = keyof Tasks;
export interface Question<Name extends TaskName = TaskName> {
  readonly task: Name;
  readonly inputs: Parameters<Tasks[Name]>;
}

// The same table, typed so that the compiler sees that a task and its inputs belong together.
const table: { [Name in TaskName]: (...inputs: Parameters<Tasks[Name]>) => unknown } = tasks;

function answer<Name extends TaskName>({ task, inputs }: Question<Name>): unknown {
  return table[task](...inputs);
}

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(answer(data)));
