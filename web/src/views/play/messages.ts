import { messages } from "../../ui/language";

export const t = messages(
  {
    empty: { headline: "Pick a puzzle", detail: "Choose how hard, or type your own clues." },
    typing: { headline: "Keep adding clues", detail: "So far there is more than one solution." },
    multiple: { headline: "More than one solution", detail: "Hints need exactly one." },
    none: { headline: "No solution", detail: "The circled clues conflict. One may be mistyped:" },
    ready: "One solution. Start when all the clues are in.",
    start: "Start playing",
    editClues: "Edit clues",
    solveWithMarks: "Solve with the marks",
    startAgain: "Start again",
    erased: "Your entries and marks were erased.",

    rated: {
      easy: "Easy puzzle",
      medium: "Medium puzzle",
      hard: "Hard puzzle",
      expert: "Expert puzzle",
      beyond: "Beyond expert",
      unknown: "Rating the puzzle…",
    },
    graded: (grade: string) => ` Grade ${grade}.`,
    hardestStep: (grade: string, technique: string) =>
      `About ${grade} on the Sudoku Explainer scale. Hardest step: ${technique}.`,
    ungraded:
      "Even forcing chains cannot finish this puzzle, so it has no grade. Where they run out, you can reveal a cell.",
    ratedBy: (technique: string) => `Hardest step: ${technique}.`,
    beyond:
      "These techniques cannot finish this puzzle. Where they run out, you can reveal a cell.",
    combinations: (sum: number, sets: string, more: number) =>
      `Cage of ${sum}: ${sets || "no combination fits"}${more ? ` and ${more} more` : ""}`,
    digitsLeft: (count: number) => `${count} left`,
    left: (count: number) => `${count} ${count > 1 ? "cells" : "cell"} to go.`,
    solved: { headline: "Solved", detail: "Every digit is right." },
    fullButWrong: { headline: "Not quite", detail: "The board is full, but something is wrong." },

    check: "Check my work",
    right: "No mistakes so far",
    nothingToCheck: "Nothing to check yet",
    checked: (entries: boolean, removals: boolean): string =>
      entries && removals
        ? "Every entry and removal is right."
        : entries
          ? "Every entry is right."
          : removals
            ? "Every removal is right."
            : "You have entered and removed nothing.",
    notesUnchecked: " Partial notes are not checked.",
    mistakes: (count: number) => (count > 1 ? `${count} mistakes` : "One mistake"),
    mistakesFirst: "Put the marked cells right first.",
    wrongEntries: (cells: string) => `Wrong digit in ${cells}. `,
    wrongRemovals: (cells: string) => `Right mark removed from ${cells}.`,
    clearMistakes: "Take back mistakes",

    hint: "Hint",
    thinking: { headline: "Working it out…", detail: "This one takes a long search." },
    lookAt: (place: string) => `Look at ${place}`,
    shaded: "the shaded cells",
    lookFor: { digit: "A digit can be placed.", removal: "A pattern here removes candidates." },
    which: "Which technique?",
    why: "Show why",
    apply: "Apply",
    hide: "Hide",
    stuck: "Logic runs out here",
    reveal: "Reveal one cell",
    chainKey:
      "Hollow: supposed false. Filled: then true. Solid link: at least one is true. Dashed: at most one. A band joins cells that count as one.",
    eureka: "Eureka notation",
    branch: "Branch",
    branchKey:
      "Suppose the candidate in the yellow cell is true. Filled: then true. Hollow: then false.",
    note: {
      area: "look here",
      pattern: "part of the reason",
      remove: (digits: string) => `remove ${digits}`,
      wrongEntry: "wrong",
      wrongRemoval: "the right digit was removed",
    },

    fillMarks: "Fill in marks",
    marksFilled: "Every candidate is marked, in place of any notes.",

    walk: "Walk through",
    steps: "Steps",
    hardest: "★ hardest",
    stepOf: (step: number, steps: number, hardest: number) =>
      `Step ${step} of ${steps}. ${step === hardest ? "This is the hardest" : `The hardest is step ${hardest}`}.`,
    walked: (steps: number) => `That was the last of ${steps} steps.`,
    walkEnd: "The solution",
    previous: "Previous",
    next: "Next",
    leaveWalk: "Close",

    another: "Another like this",
    difficulty: "Make a puzzle",
    practise: "Practise a technique",
    level: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
    symmetric: "Symmetrical",
    making: "Making a puzzle…",
    tried: (count: string) => `${count} tried so far.`,
    cancel: "Cancel",
    noGrid: "No grid of this size obeys all of these rules.",
    unmade: (count: string) =>
      `Stopped after ${count} tries with no puzzle of this difficulty. Try again, or choose another.`,
  },
  {
    empty: { headline: "来一道题", detail: "选个难度生成新题，或输入你自己的题目。" },
    typing: { headline: "请继续输入已知数", detail: "目前还不止一个解。" },
    multiple: { headline: "这道题不止一个解", detail: "有唯一解才能给出提示。" },
    none: { headline: "这道题无解", detail: "圈出的已知数互相矛盾，可能有抄错的：" },
    ready: "有唯一解。已知数输完后就可以开始。",
    start: "开始做题",
    editClues: "修改题目",
    solveWithMarks: "按笔记求解",
    startAgain: "重新开始",
    erased: "已擦除你填的数字和笔记。",

    rated: {
      easy: "难度：简单",
      medium: "难度：中等",
      hard: "难度：困难",
      expert: "难度：专家",
      beyond: "难度：专家以上",
      unknown: "正在评级…",
    },
    graded: (grade) => `难度系数 ${grade}。`,
    hardestStep: (grade, technique) =>
      `按 Sudoku Explainer（SE）的标准约为 ${grade}。最难的一步：${technique}。`,
    ungraded: "这道题用强制链也解不完，所以没有难度系数。推不下去时，可以揭示一格。",
    ratedBy: (technique) => `最难的一步：${technique}。`,
    beyond: "现有技巧解不完这道题。推不下去时，可以揭示一格。",
    combinations: (sum, sets, more) =>
      `和为 ${sum}：${sets || "没有可行的组合"}${more ? `，另有 ${more} 种` : ""}`,
    digitsLeft: (count) => `还剩 ${count} 个`,
    left: (count) => `还剩 ${count} 格。`,
    solved: { headline: "完成！", detail: "每个数字都对。" },
    fullButWrong: { headline: "还差一点", detail: "盘面填满了，但有地方不对。" },

    check: "检查",
    right: "目前没有错误",
    nothingToCheck: "还没有可检查的内容",
    checked: (entries, removals) =>
      entries && removals
        ? "填的数字和删的候选数都对。"
        : entries
          ? "填的数字都对。"
          : removals
            ? "删的候选数都对。"
            : "你还没有填数，也没有删候选数。",
    notesUnchecked: "不完整的笔记不在检查之列。",
    mistakes: (count) => `有 ${count} 处错误`,
    mistakesFirst: "请先改正标出的格。",
    wrongEntries: (cells) => `${cells} 填错了。`,
    wrongRemovals: (cells) => `${cells} 的正确候选数被删掉了。`,
    clearMistakes: "撤回错误",

    hint: "提示",
    thinking: { headline: "正在推理…", detail: "这道题需要多想一会儿。" },
    lookAt: (place) => `看看${place.startsWith("r") ? " " : ""}${place}`,
    shaded: "涂色的格",
    lookFor: { digit: "这里能填出一个数字。", removal: "这里有个结构可以删去候选数。" },
    which: "用什么技巧？",
    why: "为什么？",
    apply: "应用这一步",
    hide: "收起",
    stuck: "推理到此为止",
    reveal: "揭示一格",
    chainKey:
      "空心为假，实心为真。实线是强链（必有一真），虚线是弱链（不能同真）。色带连起的几格看作一个整体。",
    eureka: "Eureka 记法",
    branch: "分支",
    branchKey: "假设黄色格里标出的候选数成立，则实心为真，空心为假。",
    note: {
      area: "看这里",
      pattern: "推理用到此格",
      remove: (digits) => `删去 ${digits}`,
      wrongEntry: "填错了",
      wrongRemoval: "正确的候选数被删掉了",
    },

    fillMarks: "标出候选数",
    marksFilled: "已标出全部候选数，替换了原有的笔记。",

    walk: "逐步讲解",
    steps: "步骤",
    hardest: "★ 最难",
    stepOf: (step, steps, hardest) =>
      `第 ${step} 步，共 ${steps} 步。最难的是${step === hardest ? "这一" : `第 ${hardest} `}步。`,
    walked: (steps) => `${steps} 步全部讲完。`,
    walkEnd: "答案",
    previous: "上一步",
    next: "下一步",
    leaveWalk: "退出讲解",

    another: "再来一道",
    difficulty: "生成新题",
    practise: "专练一种技巧",
    level: { easy: "简单", medium: "中等", hard: "困难", expert: "专家" },
    symmetric: "对称",
    making: "正在出题…",
    tried: (count) => `已尝试 ${count} 道。`,
    cancel: "取消",
    noGrid: "这个大小的盘面无法同时满足这些规则。",
    unmade: (count) => `试了 ${count} 次仍没有这个难度的题，已停止。可以再试，或换个难度。`,
  },
);

export function gradeText(grade: number): string {
  return grade.toFixed(1);
}
