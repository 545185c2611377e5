// Another engine's log in the page.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { report, rollscope, scratch } from "./programs.mjs";
import { visit } from "./visit.mjs";

const title = '</script><img src=x onerror="alert(1)">';
const fighters = [{ name: "Ann", side: "left", hp: 30 }, { name: "Bob", side: "right", hp: 30 }];
const log = [
  { format: 1, game: "Crypt", title, fighters },
  { type: "action", actor: "Ann", key: "slash", target: "Bob" },
  { type: "damage", target: "Bob", amount: 5 },
  { type: "action", actor: "Bob", key: "bite", target: "Ann" },
  { type: "damage", target: "Ann", amount: 7 },
].map((line) => `${JSON.stringify(line)}\n`).join("");

test("a shared page carries its log as text, keeps a note over a reload, and shares it again", async (t) => {
  const [file, page] = ["crypt.jsonl", "crypt.html"].map((name) => join(scratch, name));
  writeFileSync(file, log);
  rollscope("share", file, "--at", 1, "-o", page);
  const tab = await visit(t, pathToFileURL(page).href);
  const { boxes } = await tab.until({ title, events: 4, selected_event: 1, follow: "none" });
  assert.ok(boxes.no_rules && !boxes["tab.odds"]);
  assert.equal(await tab.page.locator("img").count(), 0);

  await tab.click("note.edit");
  await tab.act(() => tab.page.keyboard.type("Low"));
  await tab.click("note.done");
  const notes = [{ event: 1, text: "Low" }];
  assert.deepEqual((await tab.reload()).notes, notes);

  await tab.click("share");
  const copy = await tab.download(() => tab.click("share.page"));
  assert.deepEqual(report("show", copy.path).notes, notes);
});

test("a dropped log opens, and is back after a reload", async (t) => {
  const tab = await visit(t);
  await tab.drop("crypt.jsonl", log);
  await tab.until({ title, events: 4, follow: "none" });
  await tab.reload();
  assert.equal((await tab.until({ title, events: 4 })).message, undefined);
});
