// The built page, Chromium, and the Linux program to compare with.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const root = join(import.meta.dirname, "../..");
export const pageFile = join(root, "build/web/rollscope.html");
export const pageAddress = pathToFileURL(pageFile).href;
export const scratch = mkdtempSync(join(tmpdir(), "rollscope-web-"));
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function launchChromium() {
  return createRequire(join(root, "build/node/"))("playwright-core").chromium.launch({
    executablePath: process.env.ROLLSCOPE_CHROMIUM,
    args: ["--enable-unsafe-swiftshader"], // WebGL on a machine with no graphics card
  });
}

/** What the Linux program prints. */
export function rollscope(...words) {
  const env = { ...process.env, XDG_CONFIG_HOME: scratch };
  return execFileSync(join(root, "build/release/bin/rollscope"), words.map(String), { env, encoding: "utf8", stdio: "pipe" }).trim();
}

export const report = (...words) => JSON.parse(rollscope(...words, "--json"));

export const turningPoints = (...words) => report("luck", ...words).swings.filter((swing) => swing.turning_point);
