// The page on a phone, worked by fingers alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pageAddress, phone, report } from "./programs.mjs";
import { visit } from "./visit.mjs";

const span = (state) => state.view_to - state.view_from;

test("one watches, scrubs, pinches, steps to a roll, flips it and reads the odds", async (t) => {
  const tab = await visit(t, `${pageAddress}#sxs-plain`, phone);
  const { boxes } = await tab.until((state) => state.playing && state.time > 0.5);
  assert.ok(boxes.stage[3] <= boxes.timeline[1] && boxes.timeline[3] <= boxes.panel[1], "the panels stack");
  const pixels = await tab.page.locator("canvas").evaluate(({ width, height }) => [width, height]);
  assert.deepEqual(pixels, [780, 1688]);
  assert.equal((await tab.tap("play")).playing, false);

  const at = (across) => tab.pointOf("timeline", across, 0.9);
  const scrubbed = await tab.swipe([await at(0.1), await at(0.6)]);
  assert.ok(Math.abs((scrubbed.time - scrubbed.view_from) / span(scrubbed) - 0.6) < 0.02);
  const pinched = await tab.swipe([await at(0.4), await at(0.3)], [await at(0.6), await at(0.7)]);
  assert.ok(Math.abs(span(scrubbed) / span(pinched) - 2) < 0.1);
  assert.equal(pinched.time, scrubbed.time);

  await tab.tap("transport.more");
  await tab.tap("stride.0");
  await tab.tap("stage");
  await tab.tap("forward");
  await tab.until((state) => state.selected_event && !state.playing);
  await tab.screenshot("phone");
  await tab.tap("what_if");
  await tab.until({ forced: 1, branches: 2 });

  await tab.tap("tab.odds");
  const { outcomes } = report("odds", "sxs-plain", "--fights", 100_000);
  await tab.until({ fights: 100_000, left_wins: outcomes.left.count });
  await tab.screenshot("phone-odds");
  assert.equal((await tab.reload()).forced, 1);
});
