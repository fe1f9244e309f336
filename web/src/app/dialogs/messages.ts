import { MAX_BACKUP_MEGABYTES } from "../../state/backup";
import { formatCount, messages } from "../../ui/language";

const puzzles = (count: number) => `${formatCount(count)} ${count === 1 ? "puzzle" : "puzzles"}`;

export const t = messages(
  {
    noneSaved: "Each puzzle that you type or open is kept here.",
    savedPuzzle: (view: string, clues: number) =>
      `${view}, ${clues} ${clues === 1 ? "clue" : "clues"}`,
    savedKiller: (view: string, cages: number) =>
      `${view}, ${cages} ${cages === 1 ? "cage" : "cages"}`,
    progress: (filled: number, blanks: number) => `${filled} of ${blanks} filled`,
    onBoard: "On the board",
    remove: "Delete",
    removed: "Deleted.",
    restore: "Restore",
    more: (count: number) => `Show ${count} more`,

    whyExport:
      "They are only in this browser, and Safari clears them after a week away. A file keeps them, or takes them to another device.",
    exportAll: "Export all",
    importFile: "Import",
    exported: (count: number, file: string) => `Exported ${puzzles(count)} to ${file}.`,
    imported: (added: number, known: number) =>
      `Added ${puzzles(added)}.${known ? ` You had ${formatCount(known)} already.` : ""}`,
    refused: (file: string, why: string) => `Nothing was imported from ${file}. ${why}`,
    faults: {
      "not-a-backup": "It is not a file that Export made.",
      "later-version": "A later release of ringdoku made it. Update this page first.",
      damaged: "It is damaged or cut short.",
      "too-large": `It is larger than ${MAX_BACKUP_MEGABYTES} MB, so Export did not make it.`,
      unreadable: "The browser could not read it.",
      "no-room": "This browser's storage has no room for its puzzles.",
    },
  },
  {
    noneSaved: "你输入或打开的每道题，都会保存在这里。",
    savedPuzzle: (view, clues) => `${view}，${clues} 个已知数`,
    savedKiller: (view, cages) => `${view}，${cages} 个虚线框`,
    progress: (filled, blanks) => `已填 ${filled}/${blanks}`,
    onBoard: "当前题目",
    remove: "删除",
    removed: "已删除。",
    restore: "恢复",
    more: (count) => `再显示 ${count} 道`,

    whyExport:
      "题目只存在这个浏览器里，Safari 一周不访问就会清除。导出成文件可以留存，也能带到别的设备。",
    exportAll: "全部导出",
    importFile: "导入",
    exported: (count, file) => `已把 ${formatCount(count)} 道题导出到 ${file}。`,
    imported: (added, known) =>
      `已添加 ${formatCount(added)} 道题。${known ? `另有 ${formatCount(known)} 道原本就在。` : ""}`,
    refused: (file, why) => `没有从 ${file} 导入任何题目。${why}`,
    faults: {
      "not-a-backup": "它不是“全部导出”生成的文件。",
      "later-version": "它来自更新版本的 ringdoku，请先更新本页。",
      damaged: "文件已损坏或不完整。",
      "too-large": `它超过了 ${MAX_BACKUP_MEGABYTES} MB，不是“全部导出”生成的文件。`,
      unreadable: "浏览器无法读取它。",
      "no-room": "浏览器的存储空间放不下其中的题目。",
    },
  },
);
