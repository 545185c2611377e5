// One tab of Chromium on the page, worked through the same probe as the desktop's window.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root, scratch } from "./programs.mjs";

export class Tab {
  constructor(page) {
    this.page = page;
  }

  state() {
    return this.page.evaluate(() => window.rollscopeProbe?.());
  }

  /** The first state that meets the condition: a function, or the values of some keys. */
  async until(wanted) {
    const holds = typeof wanted === "function"
      ? wanted : (state) => Object.entries(wanted).every(([key, value]) => state[key] === value);
    let state;
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(40)) {
      state = await this.state();
      if (state && holds(state)) return state;
    }
    const seen = JSON.stringify({ ...state, boxes: Object.keys(state?.boxes ?? {}).join(" "), fighters: undefined });
    return assert.fail(`never came: ${typeof wanted === "function" ? wanted : JSON.stringify(wanted)}, in ${seen}`);
  }

  started() {
    return this.until((state) => state.boxes);
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  /** Does something, and waits until the program has answered it. */
  async act(action) {
    const { inputs } = await this.state();
    await action();
    const state = await this.until((now) => now.inputs > inputs && now.quiet_frames >= 3);
    assert.deepEqual(state.faults, []);
    return state;
  }

  async pointOf(id, across = 0.5, down = 0.5) {
    // What has just appeared may move once it has been measured.
    const { frame } = await this.until((state) => state.boxes?.[id]);
    const { boxes } = await this.until((state) => state.boxes[id] && (state.asleep || state.frame > frame + 1));
    const [left, top, right, bottom] = boxes[id];
    return { x: left + (right - left) * across, y: top + (bottom - top) * down };
  }

  async click(id) {
    const { x, y } = await this.pointOf(id);
    return this.act(() => this.page.mouse.click(x, y));
  }

  async tap(id) {
    const { x, y } = await this.pointOf(id);
    return this.act(() => this.page.touchscreen.tap(x, y));
  }

  key(keys) {
    return this.act(() => this.page.keyboard.press(keys));
  }

  async enter(id, text) {
    await this.click(id);
    await this.act(() => this.page.keyboard.type(text));
    return this.key("Enter");
  }

  /** Moves fingers, each from one point to another. */
  async swipe(...fingers) {
    const input = await this.page.context().newCDPSession(this.page);
    const touch = (type, share) => input.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : fingers.map(([from, to], id) => (
        { id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })),
    });
    return this.act(async () => {
      await touch("touchStart", 0);
      for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", share);
      await touch("touchEnd");
    });
  }

  drop(name, content) {
    return this.page.evaluate(([called, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], called));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, [name, [...Buffer.from(content)]]);
  }

  /** The name and the bytes of the file that the action downloads, and where a copy is. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const name = file.suggestedFilename();
    const path = join(scratch, name);
    await file.saveAs(path);
    return { name, path, bytes: readFileSync(path) };
  }

  /** Kept in build/web/screenshots, for people to look at. */
  screenshot(name) {
    return this.page.screenshot({ path: join(root, "build/web/screenshots", `${name}.png`) });
  }
}
