/** The transport buttons, the scrubber and the speed, and the choice of search and goal. */

import { html, type TemplateResult } from "lit-html";
import { inputOf, STRATEGIES } from "../../state/puzzle";
import { board, set } from "../../state/store";
import { ICONS, icon } from "../../ui/icons";
import { formatCount } from "../../ui/language";
import { returnToBoard } from "../../ui/main-board";
import { segmented } from "../../ui/widgets";
import { formatShort, t } from "./messages";
import * as player from "./player";

const TO_START = icon("M7 6v12M17 6l-6 6 6 6");
const TO_END = icon("M17 6v12M7 6l6 6-6 6");
const PAUSE = icon("M9 6v12m6-12v12");

/** `aria-disabled`, unlike `disabled`, keeps the focus on a button that has just reached an end. */
function button(label: string, face: unknown, act: () => void, off: boolean, look = "") {
  const click = () => off || act();
  return html`<button class=${look} title=${label} aria-label=${label} aria-disabled=${off}
    @click=${click}>${face}</button>`;
}

function speedMenu(): TemplateResult {
  const choose = (event: Event) => {
    player.speed.value = Number((event.target as HTMLSelectElement).value);
  };
  const option = (speed: number) =>
    html`<option value=${speed} ?selected=${speed === player.speed.value}>
      ${speed === player.RISING ? t().rising : t().perSecond(formatShort()(speed))}
    </option>`;
  return html`<select title=${t().speed} aria-label=${t().speed} @change=${choose}>
    ${player.SPEEDS.map(option)}
  </select>`;
}

function scrubber(): TemplateResult {
  const [step, total] = [player.position.value, player.explored.value];
  const words = t().stepOf(formatCount(step), formatCount(total), player.complete.value);
  const scrub = (event: Event) => player.goTo((event.target as HTMLInputElement).valueAsNumber);
  return html`<input type="range" aria-label=${t().scrubber} aria-valuetext=${words} title=${words}
    min="0" max=${total} .value=${String(step)} @input=${scrub} />`;
}

/** Keys change the clues only after this button is pressed, so that a stray key cannot. */
export function editButton(): TemplateResult {
  const isOn = inputOf(board.value) === "clue";
  const toggle = () => {
    player.pause();
    set({ typingIn: isOn ? null : "watch" });
    returnToBoard();
  };
  return html`<button aria-pressed=${isOn} @click=${toggle}>${t().editClues}</button>`;
}

export function transport(): TemplateResult {
  const running = player.running.value;
  const atStart = player.position.value === 0;
  const atEnd = player.finished.value;
  return html`<div class="ways transport">
    ${button(t().toStart, TO_START, () => player.goTo(0), atStart)}
    ${button(t().back, ICONS.previous, () => player.stepBy(-1), atStart)}
    ${button(
      running ? t().pause : t().play,
      running ? PAUSE : ICONS.play,
      player.togglePlaying,
      atStart && atEnd,
      "primary",
    )}
    ${button(t().forward, ICONS.next, () => player.stepBy(1), atEnd)}
    ${button(t().toEnd, TO_END, player.jumpToEnd, atEnd)}
  </div>`;
}

export function pace(): TemplateResult {
  return html`<div class="scrubbing">${scrubber()}${speedMenu()}</div>`;
}

export function choices(): TemplateResult {
  const searches = STRATEGIES.map((each) => [each, t().strategies[each]] as const);
  const goals = [
    [false, t().firstSolution],
    [true, t().highestScore],
  ] as const;
  return html`<div class="searches">${segmented(t().search, searches, player.strategy)}</div>
    ${segmented(t().goal, goals, player.exhaustive)}`;
}
