import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { By, Key, type WebDriver } from "selenium-webdriver";
import { CONTEST, EASY, EASY_SOLUTION, starting } from "../helpers";
import { startHost } from "../host";
import { drawPicture } from "../pictures";
import { type BrowserName, withBrowser } from "./drivers";

const test = base.extend<{ stock: WebDriver; url: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  url: async ({}, use) => {
    const host = await startHost();
    await use(host.url);
    await host.close();
  },
  stock: ({ url }, use, { project }) =>
    withBrowser(project.name as BrowserName, async (browser) => {
      await browser.manage().window().setRect({ width: 1280, height: 1000 });
      // Without its last slash, as people type it.
      await browser.get(url.slice(0, -1));
      await use(browser);
    }),
});

/** A driver cannot answer the browser's question about the clipboard. */
function refuseClipboard(): void {
  navigator.clipboard.read = () => Promise.reject();
}

test("a visit", async ({ stock: browser }, info) => {
  const shows = (selector: string, words: string) =>
    expect
      .poll(() =>
        browser.executeScript((it) => document.querySelector(it)?.textContent ?? "", selector),
      )
      .toContain(words);
  const says = (words: string) => shows("[role=status]", words);
  const digits = () =>
    [...document.querySelectorAll("[role=gridcell]")].map((it) => it.textContent || ".").join("");
  const holds = (grid: string) => expect.poll(() => browser.executeScript(digits)).toBe(grid);
  const find = (xpath: string) => browser.findElement(By.xpath(xpath));
  const press = (name: string) =>
    find(`//*[self::button or self::summary][normalize-space()="${name}"]`).click();
  const type = (text: string) => browser.actions().sendKeys(text).perform();
  const paste = () =>
    browser.actions().keyDown(Key.CONTROL).sendKeys("v").keyUp(Key.CONTROL).perform();
  const open = (name: string, content: string | Buffer) => {
    mkdirSync(info.outputDir, { recursive: true });
    writeFileSync(info.outputPath(name), content);
    return find("//input[@type='file']").sendKeys(info.outputPath(name));
  };

  await test.step("typing", async () => {
    await says("Sudoku solver");
    await type("53* 7");
    await says("About");
    await holds(starting("53..7"));
    await type(Key.ENTER + EASY.slice(9));
    await holds(EASY_SOLUTION);
  });

  await test.step("Copy, and a paste on the board", async () => {
    await press("Copy, share and print");
    await find("//button[.='Copy puzzle'][@aria-disabled='false']").click();
    await shows("#notice", "Copied.");
    await press("New puzzle");
    await holds(starting(""));
    await find("//*[@role='gridcell']").click();
    await paste();
    await holds(EASY_SOLUTION);
  });

  await test.step("the field, and Target", async () => {
    await browser.executeScript(refuseClipboard);
    await press("Paste");
    await shows("#notice", "Paste into the field");
    await find("//textarea").sendKeys(CONTEST + Key.ENTER);
    await says("Multiple solutions");
    await press("Target");
    await says("Maximum score 2829");
  });

  await test.step("a reload", async () => {
    await browser.navigate().refresh();
    await says("Maximum score 2829");
  });

  await test.step("a list, and its Copy", async () => {
    await open("two.txt", `${CONTEST}\n${starting("")}\n`);
    await press("Copy scores");
    await shows("#notice", "Copied.");
    await find("//button[@aria-label='Dismiss']").click();
    await browser.executeScript(refuseClipboard);
    await press("Paste");
    await shows("#notice", "Paste into the field");
    await paste();
    const field = () => document.querySelector("textarea")?.value;
    await expect.poll(() => browser.executeScript(field)).toBe("2829\n2906\n");
  });

  await test.step("a picture", async () => {
    await open(
      "photo.png",
      await drawPicture({ evaluate: (...call) => browser.executeScript(...call) }, EASY),
    );
    await shows("dialog", "These clues have one solution");
    await press("Show the solution");
    await holds(EASY_SOLUTION);
  });

  await test.step("Watch and Play", async () => {
    await press("Watch");
    await says("Ready to search");
    await press("Play");
    await says("51 cells to go");
  });

  await test.step("the page in one file", async () => {
    await browser.get(`${pathToFileURL("target/single/index.html")}#p=${CONTEST}&view=target`);
    await says("Maximum score 2829");
    await open("photo.png", readFileSync(info.outputPath("photo.png")));
    await press("Give me a hint");
    await says("box 2");
  });
});
