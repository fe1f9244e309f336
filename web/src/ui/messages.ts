import { messages } from "./language";

export const t = messages(
  {
    dismiss: "Dismiss",
    close: "Close",
    examples: "Examples",
    resumed: "You began this puzzle earlier, so your work is back.",
    afresh: "Start afresh",

    board: "Sudoku board",
    place: (row: number, column: number) => `Row ${row}, column ${column}`,
    holds: {
      blank: (_: string): string => "blank",
      clue: (digit: string) => `clue ${digit}`,
      entry: (digit: string) => `your entry ${digit}`,
      solved: (digit: string) => `solved ${digit}`,
    },
    candidates: (digits: string) => `candidates ${digits}`,
    clash: "clashes",
    comma: ", ",

    keypad: "Keypad",
    skip: "Skip",
    pencil: "Pencil",
    undo: "Undo",
    redo: "Redo",
    erase: "Erase",
    newPuzzle: "New puzzle",
    ruledOut: (digit: string) => `This row, column or box already holds ${digit}.`,
    seen: (digit: string) => `A cell that must differ from this one already holds ${digit}.`,
    tooHigh: (highest: string) => `The digits of this grid go up to ${highest}.`,

    searching: { headline: "Searching…", detail: "This puzzle takes a long search." },
    cancelled: {
      headline: "Search cancelled",
      detail: "It is not known whether there is a solution.",
    },
    cancel: "Cancel",
    searchOn: "Search on",
    tooLong: "That takes too long to work out for this puzzle.",

    inConflict: "part of the conflict",
    conflict: (clues: number, cages: number) => {
      const parts = [
        clues && `${clues} ${clues > 1 ? "clues" : "clue"}`,
        cages && `${cages} ${cages > 1 ? "cages" : "cage"}`,
      ];
      if (clues + cages === 1)
        return `The marked ${cages ? "cage" : "clue"} is impossible by itself.`;
      return `These ${parts.filter(Boolean).join(" and ")} cannot stand together, even without the others.`;
    },
    candidatesConflict: "The candidates alone have no solution.",
    rulesConflict: "No grid obeys these rules, whatever its clues.",
    noRepair: "No change to a single clue is enough, so at least two are wrong.",
    noSumRepair: "No change to a single clue or sum is enough. Check the shapes too.",
    unsought: "No likely typo was found before the search for one was stopped.",
    stopped:
      "The search for reasons was stopped, so there may be a smaller conflict or other typos.",
    typos: "Likely typos",
    change: (cell: string, old: string, digit: string) => `Change ${cell} from ${old} to ${digit}`,
    remove: (cell: string, old: string) => `Remove the ${old} at ${cell}`,
    changeSum: (cell: string, old: string, sum: string) =>
      `Change the sum at ${cell} from ${old} to ${sum}`,
    removeSum: (cell: string, old: string) => `Remove the sum ${old} at ${cell}`,
    sumAt: (cell: string) => `Sum ${cell}`,
    givesOne: "one solution",
    givesSeveral: "several",
    all: (count: number) => `All ${count}`,
    blank: "blank",

    nothingFits: "No change to a clue would help.",
    variantConflict: "What is marked cannot all be right.",
    maybeTypo: "A clue may be missing or mistyped.",
    shaded: "Solutions differ in the shaded cells.",
    differs: "the solutions differ here",

    concealed: "You are playing this puzzle, so its solution is hidden.",
    resume: "Back to the game",
    reveal: "Show the solution",

    working: "Working…",
    retry: "Try again",
    failure: {
      unsupported: {
        headline: "This browser cannot run the solver",
        detail:
          "It needs Safari 16.4, Chrome or Edge 108, or Firefox 121, with WebAssembly allowed.",
      },
      download: {
        headline: "The download failed",
        detail: "Part of the solver did not arrive. Check your connection. Your board is kept.",
      },
      outdated: {
        headline: "ringdoku was updated",
        detail: "Copy a link to keep your work, and then reload the page.",
      },
      crash: { headline: "The solver crashed", detail: "Your board is kept." },
      timeout: { headline: "The solver stopped responding", detail: "Your board is kept." },
    },
  },
  {
    dismiss: "关闭",
    close: "关闭",
    examples: "示例",
    resumed: "这道题你之前做过，已恢复当时的进度。",
    afresh: "从头另做",

    board: "数独盘面",
    place: (row, column) => `第 ${row} 行第 ${column} 列`,
    holds: {
      blank: () => "空格",
      clue: (digit) => `已知数 ${digit}`,
      entry: (digit) => `你填的 ${digit}`,
      solved: (digit) => `解出的 ${digit}`,
    },
    candidates: (digits) => `候选数 ${digits}`,
    clash: "有重复",
    comma: "，",

    keypad: "数字键盘",
    skip: "跳过",
    pencil: "笔记",
    undo: "撤销",
    redo: "重做",
    erase: "擦除",
    newPuzzle: "新题目",
    ruledOut: (digit) => `同一行、列或宫里已经有 ${digit} 了。`,
    seen: (digit) => `必须与这格不同的格里已经有 ${digit} 了。`,
    tooHigh: (highest) => `这个盘面的数字最大是 ${highest}。`,

    searching: { headline: "正在搜索…", detail: "这道题需要搜索较长时间。" },
    cancelled: { headline: "搜索已取消", detail: "还不知道是否有解。" },
    cancel: "取消",
    searchOn: "继续搜索",
    tooLong: "这道题算这一项太费时，已经停止。",

    inConflict: "矛盾的一部分",
    conflict: (clues, cages) => {
      const parts = [clues && `${clues} 个已知数`, cages && `${cages} 个虚线框`];
      if (clues + cages === 1) return `标出的${cages ? "虚线框" : "已知数"}本身就不可能成立。`;
      return `即使去掉其余所有数，这 ${parts.filter(Boolean).join("和 ")}也互相矛盾。`;
    },
    candidatesConflict: "仅凭候选数就已经无解。",
    rulesConflict: "无论已知数是什么，都没有符合这些规则的盘面。",
    noRepair: "只改一个数不够，至少有两处错误。",
    noSumRepair: "只改一个已知数或一个和都不够，请也核对一下形状。",
    unsought: "查找已停止，此前没有找到可能抄错的地方。",
    stopped: "查找原因的搜索已停止，可能还有更小的矛盾或别的抄错之处。",
    typos: "可能抄错的地方",
    change: (cell, old, digit) => `把 ${cell} 的 ${old} 改成 ${digit}`,
    remove: (cell, old) => `删去 ${cell} 的 ${old}`,
    changeSum: (cell, old, sum) => `把 ${cell} 的和从 ${old} 改成 ${sum}`,
    removeSum: (cell, old) => `删去 ${cell} 的和 ${old}`,
    sumAt: (cell) => `${cell} 的和`,
    givesOne: "唯一解",
    givesSeveral: "多解",
    all: (count) => `全部 ${count} 项`,
    blank: "空格",

    nothingFits: "怎样修改已知数都没有用。",
    variantConflict: "标出的部分不可能同时成立。",
    maybeTypo: "可能漏抄或抄错了已知数。",
    shaded: "各个解在涂色的格里不同。",
    differs: "各个解在此格不同",

    concealed: "你正在做这道题，所以没有显示答案。",
    resume: "继续做题",
    reveal: "显示答案",

    working: "计算中…",
    retry: "重试",
    failure: {
      unsupported: {
        headline: "这个浏览器无法运行求解器",
        detail: "需要 Safari 16.4、Chrome 或 Edge 108、Firefox 121 以上，并允许 WebAssembly。",
      },
      download: { headline: "下载失败", detail: "求解器没有下载完整，请检查网络。盘面已保留。" },
      outdated: { headline: "ringdoku 已更新", detail: "请先复制链接留存进度，再刷新页面。" },
      crash: { headline: "求解器崩溃了", detail: "盘面已保留。" },
      timeout: { headline: "求解器没有响应", detail: "盘面已保留。" },
    },
  },
);
