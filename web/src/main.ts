import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/print.css";
import { workOffline } from "./keeping/offline";
import { keepSession } from "./keeping/session";
import { listenForPuzzles, receive } from "./shell/importing";
import { listenToKeys } from "./shell/keyboard";
import { drawPage } from "./shell/layout";
import { followViewName } from "./shell/views";

keepSession(receive);
followViewName();
drawPage();
listenToKeys();
listenForPuzzles();
workOffline();
