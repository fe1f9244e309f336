/**
 * Keeps an open tab working without the network, and across a new release.
 *
 * A new release replaces the files on the host and in the offline copy. So once that copy is there,
 * the tab loads from it everything that it may yet need. A tab with no such copy may find a file
 * gone, and then moves on to the new release.
 */

import { fault, isInquiring } from "../engine/health";
import { isAvailable, loadEngines } from "../engine/workers";
import { isOutdated, makeWayForOthers, workOffline } from "../platform/offline";
import { shelf } from "../platform/storage";
import { trouble } from "../state/store";
import { loadPictureDialog } from "../ui/importer/receive";
import { notify } from "../ui/notice";
import { recover } from "../ui/parts";
import { loadSheets } from "../ui/sheets/load";
import { t } from "./messages";
import { loadViews } from "./views";

/** In a tab's own storage, across the reload. */
const RENEWED_KEY = "ringdoku.2.renewed";

async function loadEverything(): Promise<void> {
  // Nothing else is downloaded until the first answer is on show.
  if (!(await isAvailable("solver")) || !(await workOffline())) return;
  await Promise.allSettled([loadViews(), loadPictureDialog(), loadSheets(), loadEngines()]);
}

async function inquire(): Promise<void> {
  isInquiring.value = true;
  if (await isOutdated()) {
    // A reload would lose work that storage has refused.
    if (!trouble.value) {
      shelf("sessionStorage").set(RENEWED_KEY, "yes");
      return location.reload();
    }
    fault.value = "outdated";
  }
  isInquiring.value = false;
}

export function followReleases(): void {
  const own = shelf("sessionStorage");
  const isRenewed = own.get(RENEWED_KEY);
  own.remove(RENEWED_KEY);
  if (isRenewed) notify({ text: () => t().renewed });
  fault.subscribe((why) => why === "download" && void inquire());
  addEventListener("online", () => {
    if (fault.value === "download" && !trouble.value) recover();
    void loadEverything();
  });
  void makeWayForOthers();
  void loadEverything();
}
