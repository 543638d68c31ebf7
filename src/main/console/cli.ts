#!/usr/bin/env node
import { printFarewell, readFlags } from '../flags';
import { KaboomConsole } from './kaboom-console';

const invocation = readFlags('kaboom-console', process.argv.slice(2));
if (invocation.action === 'play') {
  // With standard error closed there is nobody left to warn, and the game can go on.
  process.stderr.on('error', () => undefined);
  await new KaboomConsole({ board: invocation.board, line: invocation.line }).run();
  // An input that is still open would keep the process alive after Quit.
  process.stdin.destroy();
} else if (invocation.action === 'review') {
  const { printReview } = await import('./print-review');
  process.exitCode = await printReview(invocation.file, invocation.json);
} else {
  printFarewell(invocation);
  process.exitCode = invocation.status;
}
