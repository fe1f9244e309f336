import { html } from "lit-html";
import type { View } from "../../view";

const view: View = {
  scene: () => ({}),
  status: () => ({ tone: "plain", headline: "Play" }),
  panel: () => html``,
};

export default view;
