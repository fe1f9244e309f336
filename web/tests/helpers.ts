/** Drives the page as a user does: by links, keys, taps and pastes. */

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const EMPTY = ".".repeat(81);
export const EASY =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const EASY_SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** The first sample of the contest problem, whose maximum is 2829. */
export const CONTEST =
  "7..9....11....59.....2...8...5.2...3......648413........7..2.9.2.1.6.8.4.8.5.4.12";

/** EASY with its last 7 mistyped as 4. */
export const TYPO = `${EASY.slice(0, 79)}49`;
/** EASY without two of its clues, which leaves 24 solutions. */
export const SEVERAL = EASY.replace("98", "..");
export const OTHER =
  "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

/** A grid that starts with these cells and is blank from there on. */
export function starting(cells: string): string {
  return cells.padEnd(81, ".");
}

export class App {
  readonly page: Page;
  readonly status: Locator;
  readonly notice: Locator;
  readonly dialog: Locator;

  constructor(page: Page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.notice = page.locator(".notice");
    this.dialog = page.getByRole("dialog");
  }

  /** Opens the page, by a link if there is a puzzle, and waits for the verdict. */
  async open(puzzle?: string, view = "solve"): Promise<void> {
    await this.page.goto(puzzle ? `./#p=${puzzle}&view=${view}` : "./");
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.status).toHaveAttribute("aria-busy", "false");
  }

  cell(index: number): Locator {
    return this.page.locator("#board").getByRole("gridcell").nth(index);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The digits on show as 81 characters, or only those of one kind. */
  board(kind: "cell" | "clue" | "entry" | "solved" = "cell"): Promise<string> {
    return this.page.evaluate((kind) => {
      const cells = [...document.querySelectorAll("#board [role=gridcell]")];
      return cells.map((cell) => (cell.matches(`.${kind}`) && cell.textContent) || ".").join("");
    }, kind);
  }

  async expectBoard(digits: string, kind?: Parameters<App["board"]>[0]): Promise<void> {
    await expect.poll(() => this.board(kind), { intervals: [20, 50, 100] }).toBe(digits);
  }

  /** Taps on a touch screen, and clicks elsewhere. */
  async press(target: Locator | string): Promise<void> {
    const element = typeof target === "string" ? this.button(target) : target;
    if (!base.info().project.use.hasTouch) return element.click();
    await this.pauseBetweenTaps();
    await element.tap();
  }

  /** Dates later events a second on, so that the next tap is not the second half of a double tap. */
  async pauseBetweenTaps(): Promise<void> {
    await this.page.evaluate(() => {
      const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
      Object.defineProperty(Event.prototype, "timeStamp", {
        get() {
          return get.call(this) + 1000;
        },
      });
    });
  }

  /** Clicks a cell and presses a key for each character. */
  async type(index: number, keys: string): Promise<void> {
    await this.cell(index).click();
    await this.page.keyboard.type(keys);
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      document.activeElement?.dispatchEvent(event);
    }, text);
  }

  /** What a screen reader says of each cell, which includes its marks. */
  cellNames(): Promise<(string | null)[]> {
    return this.page
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  /** Opens "My puzzles", in either language, and gives its rows. */
  async showSaved(): Promise<Locator> {
    if (await this.notice.count())
      await this.notice.getByRole("button").last().dispatchEvent("click");
    await this.press(this.page.locator("#header").getByText(/My puzzles|我的题目/));
    await expect(this.dialog).toBeVisible();
    return this.page.locator("button.saved");
  }

  async example(name: string): Promise<void> {
    await this.press("Examples");
    await this.press(this.dialog.getByRole("button", { name: RegExp(`^${name}`) }));
  }

  /** The paste field, which Paste opens when the clipboard gives nothing. */
  async openField(): Promise<Locator> {
    await this.press("Paste");
    const field = this.page.getByLabel("Paste a puzzle here");
    await expect(field).toBeFocused();
    return field;
  }

  async openFile(name: string, content: string | Buffer): Promise<void> {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.locator("#file").setInputFiles(file);
  }

  /** Chooses the latest of the saved puzzles whose row has these words. */
  async reopen(words: string): Promise<void> {
    await this.showSaved();
    await this.press(this.page.locator("button.saved", { hasText: words }).first());
    await this.settled();
  }

  /** Comes back as after closing the tab: with the saved state, but no address or history. */
  async restart(): Promise<void> {
    await this.page.evaluate(() => sessionStorage.clear());
    await this.page.goto("about:blank");
    await this.open();
  }

  /** Keeps every call of one job from its worker, until the function returned is called. */
  async holdJob(name: string): Promise<() => Promise<void>> {
    const gate = await this.page.evaluateHandle((name) => {
      const { postMessage } = Worker.prototype;
      const held: (() => void)[] = [];
      Worker.prototype.postMessage = function (message) {
        if (message.path?.includes(name)) held.push(() => postMessage.call(this, message));
        else postMessage.call(this, message);
      };
      return () => {
        Worker.prototype.postMessage = postMessage;
        for (const send of held) send();
      };
    }, name);
    return () => gate.evaluate((release) => release());
  }

  /** Runs axe on the page as it stands, in the light and the dark theme. */
  async expectAccessible(): Promise<void> {
    for (const colorScheme of ["dark", "light"] as const) {
      await this.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const axe = new AxeBuilder({ page: this.page }).setLegacyMode();
      // Between the themes only the colours differ.
      if (colorScheme === "dark") axe.withRules("color-contrast");
      const { violations } = await axe.analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect(found, colorScheme).toEqual([]);
    }
  }
}

/** Playwright's `test` with an `app`. An uncaught error or a breach of the policy fails the test. */
export const test = base.extend<{ app: App }>({
  serviceWorkers: "block",
  app: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) errors.push(message.text());
    });
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});
