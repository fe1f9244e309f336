import { messages } from "../language";

export const t = messages(
  {
    title: "ringdoku: sudoku solver",
    view: "View",
    views: { solve: "Solve", target: "Target", watch: "Watch", play: "Play" },
    theme: { auto: "Theme: as the system", light: "Theme: light", dark: "Theme: dark" },
    dismiss: "Dismiss",

    board: "Sudoku board",
    place: (row: number, column: number) => `Row ${row}, column ${column}`,
    holds: {
      blank: (_: number): string => "blank",
      clue: (digit: number) => `clue ${digit}`,
      entry: (digit: number) => `your entry ${digit}`,
      solved: (digit: number) => `solved ${digit}`,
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
    clear: "Clear",

    pasteHere: "Paste a puzzle here",
    read: "Read",
    openFile: "Open file",
    unread: "That could not be read just now. The board is as it was; please try again.",
    examples: "Examples",
    example: { easy: "Easy", hard: "Hard", target: "Contest", open: "Ambiguous", typo: "Typo" },

    working: "Working…",
    retry: "Try again",
    failure: {
      unsupported: {
        headline: "WebAssembly is not available",
        detail: "The solver needs it. Allow it for this site, or use a current browser.",
      },
      download: {
        headline: "The download failed",
        detail: "Part of the solver did not arrive. Check your connection. Your board is kept.",
      },
      crash: { headline: "The solver crashed", detail: "Your board is kept." },
      timeout: { headline: "The solver stopped responding", detail: "Your board is kept." },
    },
  },
  {
    title: "ringdoku：数独求解器",
    view: "视图",
    views: { solve: "求解", target: "靶形", watch: "演示", play: "练习" },
    theme: { auto: "主题：跟随系统", light: "主题：浅色", dark: "主题：深色" },
    dismiss: "关闭",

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
    clear: "清空",

    pasteHere: "在这里粘贴题目",
    read: "读取",
    openFile: "打开文件",
    unread: "暂时无法读取，盘面没有改动，请再试一次。",
    examples: "示例",
    example: { easy: "简单", hard: "困难", target: "竞赛题", open: "多解", typo: "抄错" },

    working: "计算中…",
    retry: "重试",
    failure: {
      unsupported: {
        headline: "无法使用 WebAssembly",
        detail: "求解器离不开它。请为本站开启，或换用较新的浏览器。",
      },
      download: { headline: "下载失败", detail: "求解器没有下载完整，请检查网络。盘面已保留。" },
      crash: { headline: "求解器崩溃了", detail: "盘面已保留。" },
      timeout: { headline: "求解器没有响应", detail: "盘面已保留。" },
    },
  },
);
