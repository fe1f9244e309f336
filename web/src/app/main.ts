/** Starts the page. No other module does anything on being imported. */

import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import "../ui/styles/layout.css";
import "../ui/styles/verdict.css";
import "../ui/styles/notice.css";
import "../ui/styles/keypad.css";
import "../ui/styles/field.css";
import "../ui/styles/screens.css";
import "../ui/board/board.css";
import { workOnLists } from "../ui/importer/session";
import { listenForPuzzles } from "../ui/importer/ways";
import { listenToKeys } from "../ui/keyboard";
import { loadSheets } from "../ui/sheets/load";
import { dropStrayTaps } from "../ui/taps";
import { showHelp } from "./dialogs/help";
import { importOpenedBackups } from "./dialogs/saved";
import { drawPage } from "./layout";
import { followReleases } from "./release";
import { resume } from "./resume";
import { keepWorkSafe } from "./safekeeping";
import { followViewName } from "./views";

/**
 * These came with Safari 16, Chrome 108 and Firefox 121. Safari before 16.4 is told that it is too
 * old when the wasm does not compile.
 */
const NEWEST_NEEDS =
  "(height: 1cqi) and (height: 1svh) and (height: calc(infinity * 1px)) and selector(:has(a))";

function start(): void {
  resume();
  followViewName();
  drawPage();
  keepWorkSafe();
  listenToKeys(showHelp);
  dropStrayTaps();
  listenForPuzzles();
  importOpenedBackups();
  workOnLists();
  // Neither the development server nor the page in one file has anything to keep.
  if (import.meta.env.MODE === "production") followReleases();
  else loadSheets().catch(() => {});
}

// An older browser is left with the words in index.html, which need not wait any longer.
if (CSS.supports(NEWEST_NEEDS)) start();
else document.querySelector(".unstarted")?.classList.add("at-once");
