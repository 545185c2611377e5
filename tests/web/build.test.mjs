// What the build makes, without a browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const read = (path) => readFileSync(join(import.meta.dirname, "../..", path), "utf8");

test("the digest in WebAssembly is that of Linux", () => {
  const program = join(import.meta.dirname, "../../build/web/bin/rollscope-digest.js");
  assert.equal(spawnSync(process.execPath, [program], { encoding: "utf8" }).stdout, read("tests/golden/digests.txt"));
});

test("the page is under 8 MB gzipped, and carries the licences of what is in it", () => {
  const page = read("build/web/rollscope.html");
  assert.ok(gzipSync(page).length < 8e6);
  for (const holder of ["Omar Cornut", "Victor Zverovich", "Emscripten authors", "Bitstream", "UBUNTU FONT LICEN"])
    assert.ok(page.includes(holder), holder);
});
