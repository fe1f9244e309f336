import { init, maxScore } from "ringdoku";

await init();
console.log(maxScore(process.argv[2])?.score);
