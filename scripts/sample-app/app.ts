import { init, maxScore } from "ringdoku";

await init();
const best = maxScore(new URLSearchParams(location.search).get("puzzle") ?? "");
const score: number | undefined = best?.score;
document.querySelector("output")?.append(String(score));

// @ts-expect-error Without the package's types this would be no error, and so the check would fail.
best?.verdict;
