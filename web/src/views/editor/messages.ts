import { messages } from "../../ui/language";

export const t = messages(
  {
    drawCage: "Drag or tap across the cells of a cage, then type its sum.",
    typeSum: "Type its sum, or tap cells to add them or take them away.",
    changeCage: "Type to change this sum. Drag from a cage to extend it.",
    allCages: "Every cell has its cage",
    nextCage: "Next cage",
    removeCell: "Remove cell",
    removeCage: "Remove cage",
    cageKeys:
      "On a keyboard, Shift with an arrow extends the cage, Enter goes to the next, Backspace erases its sum, and Delete takes the cell out. A cage may go without a sum.",

    paint: (region: string, count: number, size: number) =>
      `Drag or tap to paint region ${region}. It has ${count} of ${size} cells.`,
    allRegions: "Every region is whole",
    brush: (region: string) => `Paint region ${region}`,
    painted: (count: number) => `${count} painted`,
    cluesNext: "The clues come next. To correct a cell, choose its region and tap it.",
    regionKeys:
      "On a keyboard, type each cell's region in turn, or hold Shift and paint with the arrows.",

    picture: "Picture",
    unchecked: "doubtful in the picture",
    verdicts: {
      unique: "The puzzle has one solution.",
      multiple: "So far it has several solutions. Any clues come next.",
      none: "It has no solution. Done shows the likely typos.",
    },
  },
  {
    drawCage: "划过或逐个点选一个框里的格，再输入它的和。",
    typeSum: "输入它的和，或者点格子来增减。",
    changeCage: "输入即可修改这个和；从框里往外划可以扩大它。",
    allCages: "每格都有虚线框了",
    nextCage: "下一个框",
    removeCell: "移出此格",
    removeCage: "删除此框",
    cageKeys:
      "用键盘时，Shift 加方向键扩大虚线框，回车转到下一个，退格键擦除它的和，Delete 移出这一格。虚线框也可以不带和。",

    paint: (region, count, size) => `划过或点选来涂第 ${region} 宫，已涂 ${count}/${size} 格。`,
    allRegions: "各宫都涂好了",
    brush: (region) => `涂第 ${region} 宫`,
    painted: (count) => `已涂 ${count} 格`,
    cluesNext: "接下来输入已知数。要改某一格，先选宫号再点它。",
    regionKeys: "用键盘时，依次输入每格的宫号，或者按住 Shift 用方向键来涂。",

    picture: "原图",
    unchecked: "图中此处不确定",
    verdicts: {
      unique: "这道题有唯一解。",
      multiple: "目前有多个解。如有已知数，接下来输入。",
      none: "这道题无解。点“完成”可查看可能抄错的地方。",
    },
  },
);
