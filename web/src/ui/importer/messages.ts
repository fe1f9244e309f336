import type { Cause, Fault } from "../../engine/records";
import { formatCount, messages } from "../language";
import { type Collection, type Filter, MAX_FILES, MAX_MEGABYTES, MAX_ROWS } from "./collection";

/** Words for every cause that the reader has, each from the cause's own details. */
type Causes = {
  [C in Cause as C["code"]]: (detail: C extends { detail: infer D } ? D : undefined) => string;
};

function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

function quoted(symbol: string): string {
  return `“${symbol.replace(/\p{Cc}/u, "\ufffd")}”`;
}

const en = {
  paste: "Paste",
  pasteHere: "Paste a puzzle here",
  notPasted: "The browser gave nothing from the clipboard. Paste into the field instead.",
  read: "Read",
  correct: "Correct it",
  discard: "Discard this text",
  linkBroken:
    "This link is cut short or damaged, so it opens no puzzle. Your own are in My puzzles.",
  linkCut: "This link is cut short. Its clues are here, but any game in it is missing.",
  linkUnread: "This link has not been opened, because the solver did not start.",
  notAnAnswer: "Opened as another puzzle. Your attempt is saved.",
  openFile: "Open file",
  photo: "Photo",
  openFolder: "Open folder",
  unread: "That could not be read just now. The board is as it was; please try again.",
  from: (file: string) => `From ${file}`,
  inFile: (file: string, what: string) => (file ? `${what} (${file})` : what),
  onePicture: "The page reads one picture at a time. The ringdoku command takes many.",
  noFiles: "That folder has no files.",
  tooManyFiles: `The page opens up to ${formatCount(MAX_FILES)} files at once. The ringdoku command has no such limit.`,
  fault: (line: string, cause: string) => `Line ${line}: ${cause}.`,
  causes: {
    "no-puzzle": () => "no puzzle found",
    "many-puzzles": () => "a second puzzle starts here",
    "cell-count": (cells) => `${counted(cells, "cell")}, expected 81`,
    "row-count": (rows) => `${counted(rows, "row")}, expected 9`,
    "row-length": ({ row, cells }) => `row ${row} has ${counted(cells, "cell")}, expected 9`,
    symbol: (symbol) =>
      symbol === "\ufffd"
        ? "a character here is not UTF-8; save the file as UTF-8"
        : `${quoted(symbol)} is not a digit or a blank`,
    value: (value) => `${value} is not a digit from 1 to 9`,
    "mixed-blanks": ([first, second]) =>
      `blanks are written both as ${quoted(first)} and as ${quoted(second)}, expected one symbol`,
    size: (side) =>
      `this grid is about ${side}×${side}, and is no whole puzzle of a size from 4 to 16`,
    "unsure-size": (side) =>
      `this may be a part of a 9×9 puzzle, or a ${side}×${side} one without a unique solution`,
    "only-id": () =>
      "this link holds no puzzle, at most its ID; open it, and paste a screenshot instead",
    "stray-line": () => "this line stands between puzzles, but is not one",
    "lone-map": () => "this is a map of regions, so the puzzle above is a jigsaw",
    "unknown-rule": (name) => `this puzzle has a rule that ringdoku lacks: ${name}`,
    damaged: ({ format, why }) => `this ${format} cannot be read: ${why}`,
    link: () => "this link does not carry 81 cells",
    "unread-rules": () => "this puzzle has rules, which are read only from valid JSON",
    rules: (why) => `the rules of this puzzle make no sense: ${why}`,
    "line-too-long": () => "the line is longer than 1 MB",
    "no-line-break": () => "the line is far longer than 1 MB, so the rest was not read",
    "not-text": (kind) =>
      ({
        pdf: "this is a PDF; paste a screenshot of the puzzle instead",
        "old-spreadsheet": "this is an Excel or Word file; copy the cells, and paste them",
        zip: "this is a spreadsheet or another zip file; paste its cells, or unpack it",
        heic: "this is a HEIC picture; save it as JPEG",
        avif: "this is an AVIF picture; save it as PNG or JPEG",
        gif: "this is a GIF picture; end its name in .gif",
        bmp: "this is a BMP picture; end its name in .bmp",
        "unmarked-text": "this is UTF-16 with no byte order mark; save it as UTF-8",
        unknown: "this is not text; if it is a compressed file, unpack it first",
      })[kind],
    "missing-value": () => "a value is missing here, and marked as NA, #REF! or the like",
    "not-a-grid": () => "this looks like a list of rows, columns and digits, not a grid",
  } satisfies Causes as Causes,
  onlyAnswer: "That grid is labelled as an answer, not a puzzle. Paste it without the label.",
  tooLarge: `The page reads up to ${MAX_MEGABYTES} MB. The ringdoku command has no such limit.`,
  tooMany: `The page lists up to ${formatCount(MAX_ROWS)} puzzles, and this file has more.`,
  interrupted: "Reading was interrupted. Open the file again.",
  skipped: (count: number) =>
    count === 1
      ? "Skipped a grid that is an answer or a saved state."
      : `Skipped ${formatCount(count)} grids that are answers or saved states.`,
  headings: (count: number) => `Passed over ${counted(count, "line")} of text between the puzzles.`,
  sukaku: "The clues alone have several solutions, so the candidates are part of the puzzle.",
  marked: "In a grid of pencil marks, the single digits were taken as the clues.",
  respelled:
    "The board writes the digits in their order as 1 to 9, then A to G. So the first of your symbols is its 1.",
  title: (count: number) => counted(count, "puzzle"),
  titleSoFar: (count: number) => `${counted(count, "puzzle")} so far`,
  close: "Close the list",
  progress: "Puzzles answered",
  answered: (count: number) => `${formatCount(count)} answered`,
  stoppedAt: (count: number) => `Cancelled after ${formatCount(count)}`,
  cancel: "Cancel",
  resume: "Continue",
  only: "Show only",
  kinds: {
    scored: "Scored",
    unique: "Unique",
    multiple: "Multiple",
    none: "No solution",
    stopped: "Stopped",
    "not-classic": "Not classic",
    unreadable: "Unreadable",
    agrees: "As expected",
    differs: "Not as expected",
  } satisfies Record<Filter, string>,
  puzzle: "Puzzle",
  files: (count: number) => counted(count, "file"),
  questions: { solve: "", max: "Maximum score", min: "Minimum score" },
  agreement: {
    agrees: (file: string) => `agrees with ${file}`,
    differs: (file: string) => `differs from ${file}`,
    other: (file: string) => `${file} not comparable`,
  },
  fileHas: (file: string) => `${file} has`,
  rightAnswer: "Right",
  noAnswer: "no answer",
  passedOver: (names: string) => `Passed over ${names}.`,
  scoresBeside: "The answers beside these puzzles are target scores.",
  toTarget: "Check them in Target",
  waiting: "not answered yet",
  previous: "Previous page",
  next: "Next page",
  page: "Page",
  ofPages: (count: number) => `of ${formatCount(count)}`,
  copy: { solve: "Copy solutions", max: "Copy scores", min: "Copy minimum scores" },
  download: "Download",
  copied: "Copied.",
  notCopied: "The browser would not copy that. Download it instead.",
};

export const t = messages(en, {
  paste: "粘贴",
  pasteHere: "在这里粘贴题目",
  notPasted: "没能从剪贴板取到内容，请粘贴到输入框里。",
  read: "读取",
  correct: "去修改",
  discard: "丢弃这段文字",
  linkBroken: "这个链接不完整或已损坏，打不开题目。你自己的题都在“我的题目”里。",
  linkCut: "这个链接不完整。已知数都在，但其中的做题进度可能丢了。",
  linkUnread: "求解器没有启动，所以这个链接还没有打开。",
  notAnAnswer: "已作为另一道题打开，你之前填的已保存。",
  openFile: "打开文件",
  photo: "拍照",
  openFolder: "打开文件夹",
  unread: "暂时无法读取，盘面没有改动，请再试一次。",
  from: (file) => `来自 ${file}`,
  inFile: (file, what) => (file ? `${what}（${file}）` : what),
  onePicture: "网页一次只能识别一张图片。ringdoku 命令行可以处理多张。",
  noFiles: "这个文件夹里没有文件。",
  tooManyFiles: `网页一次最多打开 ${formatCount(MAX_FILES)} 个文件。ringdoku 命令行没有这个限制。`,
  fault: (line, cause) => `第 ${line} 行：${cause}。`,
  causes: {
    "no-puzzle": () => "没有找到数独",
    "many-puzzles": () => "从这里开始是第二道题",
    "cell-count": (cells) => `有 ${cells} 格，应为 81 格`,
    "row-count": (rows) => `盘面有 ${rows} 行，应为 9 行`,
    "row-length": ({ row, cells }) => `盘面的第 ${row} 行有 ${cells} 格，应为 9 格`,
    symbol: (symbol) =>
      symbol === "\ufffd"
        ? "这里有字符不是 UTF-8 编码；请将文件另存为 UTF-8"
        : `${quoted(symbol)}既不是数字，也不是空格符号`,
    value: (value) => `${value} 不是 1 到 9 的数字`,
    "mixed-blanks": ([first, second]) =>
      `空格同时写成了${quoted(first)}和${quoted(second)}，应只用一种`,
    size: (side) => `这个盘面大约是 ${side}×${side}，但不是 4 到 16 阶的完整题目`,
    "unsure-size": (side) => `这可能是 9×9 题目的一部分，也可能是解不唯一的 ${side}×${side} 题目`,
    "only-id": () => "这个链接里没有题目，至多只有编号；请打开它，再粘贴截图",
    "stray-line": () => "这一行夹在题目之间，但不是题目",
    "lone-map": () => "这是一张宫的分布图，所以上面的题目是锯齿数独",
    "unknown-rule": (name) => `这道题有 ringdoku 不支持的规则：${name}`,
    damaged: ({ format, why }) => `无法读取（${format}）：${why}`,
    link: () => "这个链接里没有 81 格的盘面",
    "unread-rules": () => "这道题带有规则，只能从有效的 JSON 里读取",
    rules: () => "这道题的规则不成立",
    "line-too-long": () => "这一行超过了 1 MB",
    "no-line-break": () => "这一行远远超过 1 MB，其后的内容没有读取",
    "not-text": (kind) =>
      ({
        pdf: "这是 PDF 文件；请改为粘贴题目的截图",
        "old-spreadsheet": "这是 Excel 或 Word 文件；请复制单元格后粘贴",
        zip: "这是电子表格或其他 zip 文件；请粘贴单元格，或先解压",
        heic: "这是 HEIC 图片；请另存为 JPEG",
        avif: "这是 AVIF 图片；请另存为 PNG 或 JPEG",
        gif: "这是 GIF 图片；请让文件名以 .gif 结尾",
        bmp: "这是 BMP 图片；请让文件名以 .bmp 结尾",
        "unmarked-text": "这是没有字节顺序标记的 UTF-16 文本；请另存为 UTF-8",
        unknown: "这不是文本；如果是压缩文件，请先解压",
      })[kind],
    "missing-value": () => "这里缺了一个值，标成了 NA、#REF! 之类",
    "not-a-grid": () => "这像是“行、列、数字”的列表，而不是盘面",
  },
  onlyAnswer: "这个盘面被标为答案，而不是题目。请去掉标题再粘贴。",
  tooLarge: `网页最多读取 ${MAX_MEGABYTES} MB。ringdoku 命令行没有这个限制。`,
  tooMany: `网页最多列出 ${formatCount(MAX_ROWS)} 道题，这个文件超出了。`,
  interrupted: "读取中断了，请重新打开文件。",
  skipped: (count) => `已跳过 ${formatCount(count)} 个答案或存档盘面。`,
  headings: (count) => `跳过了题目之间的 ${count} 行文字。`,
  sukaku: "只看已知数不止一个解，所以候选数也是题目的一部分。",
  marked: "盘面带有候选数，只有单个数字的格子被当作已知数。",
  respelled: "盘面按顺序用 1 到 9、A 到 G 表示数字，所以原文的第一个符号在这里是 1。",
  title: (count) => `${formatCount(count)} 道题`,
  titleSoFar: (count) => `已读到 ${formatCount(count)} 道题`,
  close: "关闭列表",
  progress: "已解答的题目",
  answered: (count) => `已解答 ${formatCount(count)} 道`,
  stoppedAt: (count) => `已取消，解答了 ${formatCount(count)} 道`,
  cancel: "取消",
  resume: "继续",
  only: "只显示",
  kinds: {
    scored: "有分数",
    unique: "唯一解",
    multiple: "多解",
    none: "无解",
    stopped: "已停止",
    "not-classic": "非标准数独",
    unreadable: "无法读取",
    agrees: "与答案一致",
    differs: "与答案不符",
  },
  puzzle: "题目",
  files: (count) => `${formatCount(count)} 个文件`,
  questions: { solve: "", max: "最高分", min: "最低分" },
  agreement: {
    agrees: (file) => `与 ${file} 一致`,
    differs: (file) => `与 ${file} 不符`,
    other: (file) => `无法与 ${file} 比较`,
  },
  fileHas: (file) => `${file} 里是`,
  rightAnswer: "正确答案",
  noAnswer: "没有答案",
  passedOver: (names) => `已略过 ${names}。`,
  scoresBeside: "这些题目附带的答案是靶形得分。",
  toTarget: "到靶形里核对",
  waiting: "尚未解答",
  previous: "上一页",
  next: "下一页",
  page: "页码",
  ofPages: (count) => `/ ${formatCount(count)}`,
  copy: { solve: "复制全部答案", max: "复制全部分数", min: "复制全部最低分" },
  download: "下载",
  copied: "已复制。",
  notCopied: "浏览器不允许复制，请改用下载。",
});

/** A fault in the reader's language, with its line. */
export function faultWords({ line, cause }: Fault): string {
  const words = t().causes[cause.code] as (detail: unknown) => string;
  return t().fault(String(line), words("detail" in cause && cause.detail));
}

/** The same for the link in the address, whose lines and cells mean nothing to whoever followed it. */
export function linkFaultWords(): string {
  return t().linkBroken;
}

/** What the reader did that the user should know, or the empty string. */
export function remarks(collection: Collection): string {
  const skipped = collection.sum(({ listing }) => listing.skipped);
  const marked = collection.sum(({ listing }) => listing.marked);
  const sukakus = collection.sum(({ listing }) => listing.sukakus);
  const headings = collection.sum(({ listing }) => listing.headings);
  const { passedOver } = collection;
  const names = [...passedOver.slice(0, 3), ...(passedOver.length > 3 ? ["…"] : [])].join(", ");
  return [
    sukakus && t().sukaku,
    marked && t().marked,
    collection.sum(({ listing }) => listing.respelled) && t().respelled,
    skipped && t().skipped(skipped),
    headings && t().headings(headings),
    names && t().passedOver(names),
  ]
    .filter(Boolean)
    .join(" ");
}
