// A test's visit to the page.
import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium, pageAddress } from "./programs.mjs";
import { Tab } from "./tab.mjs";

const browser = await launchChromium();
after(() => browser.close());

/** A new visitor's tab. The test fails if the page asks the network for anything, or throws. */
export async function visit(t, address = pageAddress, { before, starts = true, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const complaints = [];
  const own = address.split("#")[0];
  context.on("request", (request) => {
    const asked = request.url();
    if (!/^(blob|data|about):/.test(asked) && !asked.startsWith(own)) complaints.push(asked);
  });
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  if (before) await context.addInitScript(before);
  const tab = new Tab(await context.newPage());
  await tab.page.goto(address);
  if (starts) await tab.started();
  return tab;
}
