/** The help sheet: the views, the board and the keys. */

import "./help.css";
import { html, type TemplateResult } from "lit-html";
import { VIEW_NAMES } from "../../state/puzzle";
import { messages } from "../../ui/language";
import { showModal } from "../../ui/modal";
import { t as common } from "../messages";

const t = messages(
  {
    intro:
      "Type, paste, drop or photograph a sudoku. It is solved on this device, and saved in this browser.",
    views: "Views",
    solve: "The answer, the number of solutions, or the likely typo.",
    target:
      "Target sudoku: a digit scores its value times its ring's weight, from 6 outside to 10 in the centre. This finds the best total.",
    watch: "Four textbook searches, step by step.",
    play: "Solve it yourself, with hints that do not give the answer away.",
    board: "The board",
    terms: [
      ["r6c7", "Row 6 from the top, column 7 from the left."],
      ["Digits", "Clues are bold, solved digits blue, and yours purple."],
      ["Rules", "Other sizes, killer, jigsaw, diagonals and more."],
    ],
    keys: "Keys",
    strokes: [
      ["1 to 9, A to G", "Write the digit"],
      ["0 . - x", "Make the cell blank"],
      ["Space", "Skip the cell. In Watch, play or pause"],
      ["Arrows, Enter", "Move, or go to the next row"],
      ["Backspace", "Take back what you just typed, or erase the cell"],
      ["Ctrl+Z, Ctrl+Y", "Undo and redo (⌘ on a Mac)"],
      ["P, Shift+digit", "In Play, switch the pencil, or for one digit"],
      ["Shift+arrow", "Draw a cage, or paint a region"],
      ["Ctrl+V", "Paste a puzzle or a picture"],
      ["?", "This help"],
    ],
  },
  {
    intro: "输入、粘贴、拖入或拍下一道数独。求解在本机完成，题目保存在这个浏览器里。",
    views: "视图",
    solve: "给出答案、解的个数，或可能抄错的地方。",
    target: "靶形数独：每格得分是数字乘以所在环的分值，最外环 6 分，中心 10 分。这里求出最高总分。",
    watch: "一步步演示四种经典搜索。",
    play: "自己做题，提示不会泄露答案。",
    board: "盘面",
    terms: [
      ["r6c7", "从上数第 6 行，从左数第 7 列。"],
      ["数字", "已知数是粗体，解出的是蓝色，你填的是紫色。"],
      ["规则", "其他大小，以及杀手、锯齿、对角线等变型。"],
    ],
    keys: "按键",
    strokes: [
      ["1 到 9、A 到 G", "填入数字"],
      ["0 . - x", "把这一格留空"],
      ["空格键", "跳过这一格；在“演示”里播放或暂停"],
      ["方向键、回车", "移动，或转到下一行"],
      ["退格键", "撤回刚输入的内容，或擦除这一格"],
      ["Ctrl+Z、Ctrl+Y", "撤销、重做（Mac 上用 ⌘）"],
      ["P、Shift+数字", "在“练习”里切换笔记，或只切换一个数"],
      ["Shift+方向键", "画虚线框，或涂出一个宫"],
      ["Ctrl+V", "粘贴题目或图片"],
      ["?", "打开这份帮助"],
    ],
  },
);

function list(rows: string[][]): TemplateResult {
  return html`<dl>${rows.map(([term, meaning]) => html`<dt>${term}</dt><dd>${meaning}</dd>`)}</dl>`;
}

function body(): TemplateResult {
  return html`<p class="muted">${t().intro}</p>
    <h3>${t().views}</h3>
    ${list(VIEW_NAMES.map((name) => [common().views[name], t()[name]]))}
    <h3>${t().board}</h3>
    ${list(t().terms)}
    <h3>${t().keys}</h3>
    ${list(t().strokes)}`;
}

export function showHelp(): void {
  showModal("help", { title: () => common().help, body });
}
