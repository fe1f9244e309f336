/** The view switch, the ways to the saved puzzles and help, and the two preferences. */

import { html, type TemplateResult } from "lit-html";
import { THEMES } from "../state/format";
import { VIEW_NAMES } from "../state/puzzle";
import { choose, set, theme, viewName } from "../state/store";
import { ICONS } from "../ui/icons";
import { language } from "../ui/language";
import { segmented } from "../ui/widgets";
import { showHelp } from "./dialogs/help";
import { showSaved } from "./dialogs/saved";
import { t } from "./messages";

/** Choosing a view ends any drawing. */
const view = {
  get value() {
    return viewName.value;
  },
  set value(name) {
    set({ view: name, drawing: null });
  },
};

export function header(): TemplateResult {
  const look = theme.value;
  const english = language.value === "en";
  const switchLanguage = () => choose({ language: english ? "zh" : "en" });
  const nextTheme = () => choose({ theme: THEMES[THEMES.indexOf(look) + 1] ?? "auto" });
  const views = VIEW_NAMES.map((name) => [name, t().views[name]] as const);
  return html`
    <h1><span class="logo"></span>ringdoku</h1>
    <div class="preferences">
      <button class="quiet" @click=${() => showSaved()}>${t().saved}</button>
      <button class="quiet" lang=${english ? "zh-Hans" : "en"} @click=${switchLanguage}>
        ${english ? "中文" : "English"}
      </button>
      <button class="quiet" aria-label=${t().theme[look]} title=${t().theme[look]} @click=${nextTheme}
      >${ICONS[look]}</button>
      <button class="quiet" aria-label=${t().help} title=${t().help} @click=${showHelp}>${ICONS.help}</button>
    </div>
    <nav>${segmented(t().view, views, view)}</nav>`;
}
