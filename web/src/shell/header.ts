/** The view switch, the two preferences and the notice. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ICONS } from "../icons";
import { chosenLanguage, language } from "../language";
import { notice } from "../notice";
import { THEMES, theme, VIEW_NAMES, viewName } from "../store";
import { segmented } from "../widgets";
import { t } from "./messages";

function switchLanguage(): void {
  chosenLanguage.value = language.value === "en" ? "zh" : "en";
}

function nextTheme(): void {
  theme.value = THEMES[THEMES.indexOf(theme.value) + 1] ?? "auto";
}

export function header(): TemplateResult {
  const english = language.value === "en";
  const views = VIEW_NAMES.map((name) => [name, t().views[name]] as const);
  return html`
    <h1><span class="logo"></span>ringdoku</h1>
    <div class="preferences">
      <button class="quiet" lang=${english ? "zh-Hans" : "en"} @click=${switchLanguage}>
        ${english ? "中文" : "English"}
      </button>
      <button
        class="quiet"
        aria-label=${t().theme[theme.value]}
        title=${t().theme[theme.value]}
        @click=${nextTheme}
      >${ICONS[theme.value]}</button>
    </div>
    <nav>${segmented(t().view, views, viewName)}</nav>`;
}

export function noticeBar(): unknown {
  const shown = notice.value;
  if (!shown) return nothing;
  const dismiss = () => {
    notice.value = undefined;
  };
  return html`<div class="notice ${shown.error ? "error" : ""}">
    <p role=${shown.error ? "alert" : nothing}>${shown.text()}</p>
    <button class="quiet" aria-label=${t().dismiss} @click=${dismiss}>${ICONS.close}</button>
  </div>`;
}
