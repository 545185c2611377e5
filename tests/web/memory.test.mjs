// Reloads, Back, the storage, and shared fights.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { pageAddress, report, rollscope, scratch } from "./programs.mjs";
import { Tab } from "./tab.mjs";
import { visit } from "./visit.mjs";

const attackOf = (state) => state.fighters[0].stats.atk;

async function editedDuel(t, options) {
  const tab = await visit(t, `${pageAddress}#sxs-plain`, options);
  await tab.click("tab.builds");
  await tab.enter("fighters.0.stats.atk", "540000");
  await tab.until({ unsaved: true });
  return tab;
}

async function anotherTab(tab, address = pageAddress) {
  const other = new Tab(await tab.page.context().newPage());
  await other.page.goto(address);
  await other.started();
  return other;
}

test("unsaved edits outlast a reload and the tab, until they are saved", async (t) => {
  const tab = await editedDuel(t);
  await tab.enter("seed", "42");
  const back = await tab.reload();
  assert.deepEqual([attackOf(back), back.seed, back.tab, back.unsaved], [540_000, 42, "builds", true]);

  await tab.page.close();
  const next = await anotherTab(tab);
  assert.equal(attackOf(await next.state()), 540_000);
  await next.download(() => next.key("Control+s"));
  await next.until({ unsaved: false });
  await next.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("unsaved")));
  assert.equal((await (await anotherTab(tab)).state()).title, report("check", "sxs-duel").scenario.title);
});

test("two tabs keep their own unsaved work, which comes back with its link and says so", async (t) => {
  const first = await editedDuel(t);
  const second = await anotherTab(first, `${pageAddress}#sxs-duel`);
  await second.click("tab.builds");
  await second.enter("fighters.0.stats.atk", "123000");
  await second.until({ unsaved: true });
  await second.download(() => second.key("Control+s"));
  await first.page.close();
  const back = await (await anotherTab(second, `${pageAddress}#sxs-plain`)).state();
  assert.equal(attackOf(back), 540_000);
  assert.match(back.message_lines[0], /takes the place of the fight that was shared/);
});

test("unsaved work that no longer opens is handed over as a file", async (t) => {
  const tab = await editedDuel(t);
  await tab.reload();
  await tab.page.addInitScript(() => {
    const draft = JSON.stringify({ ...JSON.parse(history.state.draft), version: 0 });
    history.replaceState({ ...history.state, draft }, "");
  });
  const rescued = await tab.download(() => tab.reload());
  assert.match(String(rescued.bytes), /"atk":540000/);
  await tab.until({ message: "What was open is not back; this is another fight" });
});

for (const [state, before] of [
  ["full", () => { Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }; }],
  ["off", () => { Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }); }],
]) {
  test(`if the storage is ${state} it says so, and a reload still loses nothing`, async (t) => {
    const tab = await editedDuel(t, { before });
    await tab.until({ message: "The browser's storage is full or turned off" });
    assert.equal(attackOf(await tab.reload()), 540_000);
  });
}

test("Back and Forward go between the fights that were opened, each as it was left", async (t) => {
  const code = rollscope("share", "sxs-plain", "--seed", 9, "--at", 40);
  const tab = await visit(t, `${pageAddress}#${code}`);
  const first = await tab.key("End");
  await tab.click("scenario");
  await tab.click("scenario.bloodwars-duel");
  const second = await tab.until((state) => state.title !== first.title);
  await tab.page.waitForURL(pageAddress);
  await tab.click("share");
  await tab.page.goBack();
  await tab.until({ title: first.title, seed: 9, event: first.event, playing: false });
  await tab.until((state) => state.asleep && !state.boxes["share.copy"]);
  await tab.page.goForward();
  await tab.until({ title: second.title });
});

test("a code goes from Linux to the page and back, with its forced roll, note and playhead", async (t) => {
  const code = rollscope("share", "sxs-plain", "--force", "3=true", "--at", 30);
  const tab = await visit(t, `${pageAddress}#${code}`);
  const opened = await tab.until({ forced: 1, selected_event: 30, playing: false });
  assert.equal(opened.message, undefined);
  await tab.key("t");
  await tab.page.evaluate(() => navigator.clipboard.writeText("<b>là</b> "));
  await tab.key("Control+v");
  await tab.act(() => tab.page.keyboard.insertText("forêt"));
  assert.equal((await tab.key("Enter")).notes[0].text, "<b>là</b> forêt");

  await tab.click("share");
  await tab.click("share.copy");
  const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.match(rollscope("play", copied), /<b>là<\/b> forêt/);

  const other = await visit(t);
  await other.page.evaluate((text) => navigator.clipboard.writeText(text), `\`${copied.replace(/.{60}/g, "$&\n")}\``);
  await other.key("Control+v");
  assert.equal((await other.until({ forced: 1, selected_event: 30 })).notes.length, 1);
});

test("a link that was cut says so, and plays no other fight", async (t) => {
  const tab = await visit(t, `${pageAddress}#${rollscope("share", "dq9-boss").slice(0, -9)}`);
  const state = await tab.until({ message: "The link's fight does not open; this is another", playing: false });
  assert.match(state.message_lines[0], /cut/);

  // The fight in its place is never shown at the link's address.
  await tab.key("End");
  await tab.page.waitForURL(pageAddress);
  await tab.page.goBack();
  await tab.until({ message: state.message });
});

test("a shared page opens on its fight, whose title stays text, and can share one in turn", async (t) => {
  const title = '</script><img src=x onerror="alert(1)">';
  const scenario = join(scratch, "odd.toml");
  writeFileSync(scenario, rollscope("new", "bloodwars").replace(/^title = .*/m, `title = '${title}'`));
  const page = join(scratch, "fight.html");
  rollscope("share", scenario, "--seed", 5, "-o", page);
  const tab = await visit(t, pathToFileURL(page).href);
  await tab.until({ title, seed: 5 });
  assert.equal(await tab.page.title(), `${title} – Rollscope`);
  assert.equal(await tab.page.locator("img").count(), 0);

  await tab.enter("seed", "6");
  await tab.click("share");
  const copy = await tab.download(() => tab.click("share.page"));
  await (await visit(t, pathToFileURL(copy.path).href)).until({ title, seed: 6 });
});
