import { html, type TemplateResult } from 'lit';
import { keyList } from '../shell/dialogs/help-dialogs';

export function minesHelp(): TemplateResult {
  return html`<p>
      Open every cell that holds no bomb. A number tells how many of the eight cells around it are bombs.
      Flags are your own notes: they protect a cell from a click, but they do not win.
    </p>
    <h3>Mouse and touch</h3>
    <ul>
      <li>Click or tap to open a cell. Right-click or long-press to flag it.</li>
      <li>
        When a number has all its flags, click it to open the rest around it. The middle button, or both
        buttons, also chord like this. A wrong flag makes it lose.
      </li>
    </ul>
    <h3>Keyboard</h3>
    ${keyList([
      ['Move', 'Arrows', 'W', 'A', 'S', 'D'],
      ['Ends of the row', 'Home', 'End'],
      ['Open or chord', 'Enter', 'Space'],
      ['Flag', 'F'],
      ['Pause', 'P'],
      ['Main menu', 'Q'],
    ])}
    <h3>The coach</h3>
    <ul>
      <li>
        Hint explains the simplest deduction on the board. Odds shows each cell's chance of being a bomb.
      </li>
      <li>Under Difficulty, choose no guessing for boards that logic alone clears. Begin at the star.</li>
      <li>
        A win is marked as assisted after Hint, Odds, Take Back or Cheat, or if you have seen the board's
        bombs.
      </li>
    </ul>`;
}
