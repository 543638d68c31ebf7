import { dealShared } from '../../../shared/mines/formats/shared-board';
import { findHint } from '../../../shared/mines/solver/hint';
import { findImpossibility } from '../../../shared/mines/solver/impossible';
import { dealNoGuess } from '../../../shared/mines/solver/no-guess';
import { findOdds } from '../../../shared/mines/solver/odds';
import { judgeFatalMove } from '../../../shared/mines/solver/verdict';
import { serveTasks } from './serve-tasks';

const tasks = { dealNoGuess, dealShared, findHint, findImpossibility, findOdds, judgeFatalMove };
export type CoachTasks = typeof tasks;

serveTasks(tasks);
