import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/board.css";
import { followLinks } from "./keeping/link";
import { listenForPuzzles } from "./shell/importing";
import { listenToKeys } from "./shell/keyboard";
import { drawPage } from "./shell/layout";
import { followViewName } from "./shell/views";

followLinks();
followViewName();
drawPage();
listenToKeys();
listenForPuzzles();
