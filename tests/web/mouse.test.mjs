// The page on a desktop: watching, what-if, the analyses, and files.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pageAddress, pageFile, report, rollscope, root, scratch, turningPoints } from "./programs.mjs";
import { visit } from "./visit.mjs";

test("it opens on the playing duel, which one pauses, scrubs, steps and zooms", async (t) => {
  const tab = await visit(t);
  await tab.until((state) => state.playing && state.time > 0.5);
  assert.equal(await tab.page.title(), `${(await tab.state()).title} – Rollscope`);
  assert.equal((await tab.click("play")).playing, false);

  const from = await tab.pointOf("timeline", 0.1, 0.9);
  const to = await tab.pointOf("timeline", 0.6, 0.9);
  const { mouse } = tab.page;
  const scrubbed = await tab.act(async () => {
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 4 });
    await mouse.up();
  });
  const span = (state) => state.view_to - state.view_from;
  assert.ok(Math.abs((scrubbed.time - scrubbed.view_from) / span(scrubbed) - 0.6) < 0.02);
  await tab.screenshot("desktop");
  assert.ok(span(await tab.act(() => mouse.wheel(0, -200))) < span(scrubbed));
  assert.equal((await tab.key("Home")).time, 0);
  assert.equal((await tab.key("]")).speed, 2);
});

test("workers find the turning points that Linux does, one is flipped, and then it sleeps", async (t) => {
  const tab = await visit(t, `${pageAddress}#bloodwars-duel`);
  await tab.key("Space");
  const expected = turningPoints("bloodwars-duel");
  const { turning_points: found } = await tab.until((state) => state.turning_points);
  assert.deepEqual(found, expected.map((point) => point.roll));
  assert.equal(tab.page.workers().length, Math.min(16, await tab.page.evaluate(() => navigator.hardwareConcurrency)));

  await tab.click("fit");
  await tab.click("turning.1"); // a critical hit
  await tab.click("what_if");
  await tab.until({ forced: 1, branches: 2 });
  const { frame } = await tab.until((state) => state.turning_points && state.asleep);
  await sleep(1000);
  assert.equal((await tab.state()).frame, frame);
});

for (const [how, before] of [
  ["together", undefined],
  ["alone, where one cannot be suspended", () => { delete WebAssembly.Suspending; }],
]) {
  test(`workers give the odds that Linux does, ${how}`, async (t) => {
    const tab = await visit(t, `${pageAddress}#sxs-plain`, { before });
    await tab.click("tab.odds");
    const { outcomes } = report("odds", "sxs-plain", "--fights", 100_000);
    assert.equal((await tab.until({ fights: 100_000 })).left_wins, outcomes.left.count);
    await tab.screenshot("odds");
  });
}

test("long work leaves the page drawing, and Cancel ends the workers and keeps what they had", async (t) => {
  const tab = await visit(t, `${pageAddress}#sxs-team`);
  await tab.click("tab.odds");
  await tab.click("odds.fights.3");
  await tab.until((state) => Object.keys(state.boxes).some((id) => id.startsWith("rounds.")) && state.boxes["odds.cancel"]);
  const { fights } = await tab.click("odds.cancel");
  assert.ok(fights > 0 && fights < 1_000_000);
  await tab.until((state) => state.asleep && tab.page.workers().length === 0);
});

test("it goes on drawing while it plays a very long fight, and that can be cancelled", async (t) => {
  const tab = await visit(t, `${pageAddress}#sxs-plain`);
  const { title } = await tab.key("Space");
  await tab.drop("wall.toml", readFileSync(join(root, "tests/faults/limits/dofus-wall-16.toml")));
  await tab.click("notice.cancel");
  await tab.enter("seed", "2");
  await tab.until({ title, seed: 2 });
});

test("all four games play and give odds, from a static host", async (t) => {
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html").end(readFileSync(pageFile));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close().closeAllConnections());
  const tab = await visit(t, `http://127.0.0.1:${server.address().port}/`);
  for (const name of ["dq9-boss", "dofus-duel", "bloodwars-duel", "sxs-grid-duel"]) {
    const { title } = report("check", name).scenario;
    const { outcomes } = report("odds", name, "--fights", 1000);
    await tab.page.evaluate((hash) => { location.hash = hash; }, name);
    await tab.until({ title, playing: true });
    await tab.click("tab.odds");
    await tab.click("odds.fights.0");
    await tab.until({ fights: 1000, left_wins: outcomes.left.count });
  }
});

test("files are opened, dropped, saved and exported by the browser's own means", async (t) => {
  const text = `# My own note\n${rollscope("new", "sword-x-staff").replace(/^title = .*/m, 'title = "Élan"')}\n`;
  const file = join(scratch, "mon duel é.toml");
  writeFileSync(file, text);
  const tab = await visit(t);
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("open")]);
  await chooser.setFiles(file);
  await tab.until({ title: "Élan" });

  const replay = await tab.download(() => tab.click("save"));
  assert.equal(replay.name, "mon duel é-1.replay");
  rollscope("play", file, "-o", join(scratch, "linux.replay"));
  assert.ok(replay.bytes.equals(readFileSync(join(scratch, "linux.replay"))));

  await tab.click("export");
  assert.equal((await tab.state()).boxes["export.clip"], undefined);
  await tab.click("export.picture");
  const picture = await tab.download(() => tab.click("clip.export"));
  assert.equal(picture.bytes.toString("latin1", 1, 4), "PNG");

  await tab.click("tab.builds");
  await tab.enter("fighters.0.name", "Moi");
  const saved = await tab.download(() => tab.key("Control+s"));
  assert.equal(saved.name, "mon duel é.toml");
  assert.match(String(saved.bytes), /^# My own note\n[^]*name = "Moi"/);

  await tab.drop("bad.toml", 'game = "dq9"\nfighters = = 1\n');
  const refused = await tab.until({ message: "The file does not open", title: "Élan" });
  assert.match(refused.message_lines[0], /^bad\.toml:2:/);
  rollscope("play", "dq9-boss", "--seed", 7, "-o", join(scratch, "boss.replay"));
  await tab.drop("boss.replay", readFileSync(join(scratch, "boss.replay")));
  await tab.until({ seed: 7 });
});

test("without WebGL 2 it says so", async (t) => {
  const before = () => { HTMLCanvasElement.prototype.getContext = () => null; };
  const tab = await visit(t, pageAddress, { before, starts: false });
  await tab.page.getByText("Rollscope needs WebGL 2").waitFor();
  assert.ok(await tab.page.getByRole("status").isVisible());
});
