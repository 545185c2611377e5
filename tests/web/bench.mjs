// The page's figures, for docs/performance.md.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium, pageAddress, pageFile, rollscope, root } from "./programs.mjs";
import { Tab } from "./tab.mjs";

const show = (what, figure) => console.log(`${what.padEnd(64)} ${figure}`);
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each in a new browser, so that nothing is compiled yet. */
async function inNewTab(name, use, { before } = {}) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  if (before) await page.addInitScript(before);
  await page.goto(`${pageAddress}#${name}`);
  const result = await use(new Tab(page));
  await browser.close();
  return result;
}

const bytes = readFileSync(pageFile);
show("Size, and gzipped", `${(bytes.length / 1e6).toFixed(1)} MB, ${(gzipSync(bytes).length / 1e6).toFixed(1)} MB`);

// The frame after the first is called for only once the first has been drawn.
function noteFirstFrame() {
  const look = () => {
    if (!document.querySelector("#notice")?.hidden) requestAnimationFrame(look);
    else requestAnimationFrame(() => { window.firstFrameAt = performance.now(); });
  };
  look();
}
const starts = [];
for (let run = 0; run < 5; run++) {
  const firstFrame = async ({ page }) => (await page.waitForFunction(() => window.firstFrameAt, null, { polling: 500 })).jsonValue();
  starts.push(await inNewTab("", firstFrame, { before: noteFirstFrame }));
}
show("From the address to the playing duel, of five runs", starts.sort((a, b) => a - b).map(seconds).join(", "));

const fights = 100_000;
const linux = await timed(() => rollscope("odds", "sxs-duel", "--fights", fights));
show("100,000 fights of sxs-duel on Linux, on all cores", seconds(linux));
for (const [who, before] of [["all workers"], ["one worker", () => { delete WebAssembly.Suspending; }]]) {
  const odds = async (tab) => {
    await tab.started();
    return timed(async () => {
      await tab.click("tab.odds");
      await tab.until({ fights });
    });
  };
  show(`The same in the page, by ${who}`, seconds(await inNewTab("sxs-duel", odds, { before })));
}

const longestTask = await inNewTab("sxs-plain", async (tab) => {
  await tab.started();
  await tab.key("Space");
  await tab.page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  });
  const opening = await timed(async () => {
    await tab.drop("wall.toml", readFileSync(join(root, "tests/faults/limits/dofus-wall-16.toml")));
    await tab.until({ playing: true });
  });
  return `${seconds(await tab.page.evaluate(() => window.longest))} of ${seconds(opening)}`;
});
show("The longest that the page is busy while it opens dofus-wall-16", longestTask);
