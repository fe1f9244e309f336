import { messages } from "../language";
import type { Assessed } from "./assess";

const some = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export const t = messages(
  {
    sheets: "Print sheets",
    difficulty: "Difficulty",
    first: "Start at",
    of: (all: string) => `of ${all}`,
    count: "How many",
    limit: (most: number) => `At most ${most} puzzles are printed at a time.`,
    perPage: "On a page",
    paper: "Paper",
    papers: { a4: "A4", letter: "Letter" },
    title: "Title",
    optional: "Optional",
    withAnswers: "Answers at the back",
    print: "Print",
    cancel: "Cancel",
    progress: "Progress",

    plan: (puzzles: number, pages: number, withAnswers: boolean) =>
      `${some(puzzles, "puzzle")} on ${some(pages, "page")}${withAnswers ? ", and then the answers" : ""}.`,
    working: (done: number, all: number) => `${done} of ${all} ready…`,
    ready: (puzzles: number, pages: number, unanswered: number, leftOut: number) =>
      [
        `${some(puzzles, "puzzle")}, ${some(pages, "page")} in all.`,
        unanswered && `${unanswered} without an answer: no unique solution was found.`,
        leftOut && `${leftOut} left out as unreadable or unfinished.`,
      ]
        .filter(Boolean)
        .join(" "),
    nothing: "Nothing to print: these are unreadable or unfinished.",
    failed: "The solver stopped working. Try again.",

    answers: "Answers",
    answerTo: (number: number) => `Answer ${number}`,
    standing: {
      easy: "Easy",
      medium: "Medium",
      hard: "Hard",
      expert: "Expert",
      beyond: "Beyond expert",
      none: "No solution",
      multiple: "Several solutions",
      unsolved: "Not checked",
      unrated: "Not rated",
    } satisfies Record<Assessed["standing"], string>,
  },
  {
    sheets: "打印题单",
    difficulty: "难度",
    first: "起始",
    of: (all) => `共 ${all} 道`,
    count: "题数",
    limit: (most) => `一次最多打印 ${most} 道。`,
    perPage: "每页题数",
    paper: "纸张",
    papers: { a4: "A4", letter: "Letter" },
    title: "标题",
    optional: "可不填",
    withAnswers: "末尾附答案",
    print: "打印",
    cancel: "取消",
    progress: "进度",

    plan: (puzzles, pages, withAnswers) =>
      `${puzzles} 道题，共 ${pages} 页${withAnswers ? "，答案另附在后" : ""}。`,
    working: (done, all) => `已准备好 ${done} 道，共 ${all} 道…`,
    ready: (puzzles, pages, unanswered, leftOut) =>
      [
        `${puzzles} 道题，合计 ${pages} 页。`,
        unanswered && `${unanswered} 道未证实有唯一解，不附答案。`,
        leftOut && `${leftOut} 道无法读取或尚未录完，已略过。`,
      ]
        .filter(Boolean)
        .join(""),
    nothing: "没有可打印的题：这些题无法读取或尚未录完。",
    failed: "求解器出错了，请再试一次。",

    answers: "答案",
    answerTo: (number) => `第 ${number} 题答案`,
    standing: {
      easy: "简单",
      medium: "中等",
      hard: "困难",
      expert: "专家",
      beyond: "超出专家级",
      none: "无解",
      multiple: "多解",
      unsolved: "未验证",
      unrated: "未评级",
    },
  },
);
