// A visitor's own character.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./visit.mjs";

// The screen of the player who ships as player-04.
const sheet = `Berserker, level 103
HP 1,145,597
ATK 265,358
DEF 241,984
SPD 212,642
Crit Rate 50.79%
Crit DMG 73.64%`;

test("a pasted sheet fights player-03, and its character outlasts a reload", async (t) => {
  const tab = await visit(t);
  await tab.click("way_in.enter");
  await tab.click("games.sword-x-staff");
  await tab.until((state) => state.boxes["guide.next"]);
  await tab.act(() => tab.page.keyboard.type("Zoe"));
  await tab.key("Enter");
  await tab.click("guide.next");
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), sheet);
  await tab.key("Control+v");
  await tab.until((state) => state.boxes["sheet.read"]);
  await tab.click("guide.next");
  await tab.enter("fighters.0.techniques.0", "doom blade");
  await tab.click("guide.next");
  await tab.enter("guide.opponent.1", "player 03");
  await tab.click("guide.finish");
  await tab.until({ title: "Zoe against Player 03", tab: "replay", unsaved: false });
  await tab.until((state) => state.boxes["way_in.share"]);
  await tab.screenshot("my-character");

  await tab.click("tab.builds");
  assert.equal((await tab.reload()).title, "Zoe against Player 03");
  // The new scenario has no copy of her, so she can only come from the library.
  await tab.click("new");
  await tab.click("new.sword-x-staff");
  await tab.until({ title: "My duel" });
  await tab.enter("fighters.0.preset", "zoe");
  const [zoe] = (await tab.until((state) => state.fighters[0].name === "Zoe")).fighters;
  assert.deepEqual([zoe.class, zoe.stats.atk, zoe.techniques], ["berserker", 265_358, ["doom-blade"]]);
});
