// What the tests of both pages share: one headless Chromium, and the workspace's files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const WORKSPACE = new URL("../../../../", import.meta.url);
export const GAMES = ["knight-pawns", "stone-game", "chessboard-game"];

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
after(() => browser.close());

/**
 * Opens `url` for one test, which fails if a script does or if the page asks the network for anything.
 * @param {import("node:test").TestContext} test
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} [options]
 * @returns {Promise<Page>}
 */
export async function open(test, url, options) {
  const page = await browser.newPage({ offline: true, ...options });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/**
 * The text of the first element that `selector` names.
 * @type {(page: Page, selector: string) => Promise<string>}
 */
export const textOf = async (page, selector) => (await page.locator(selector).first().textContent()) ?? "";

/** @type {(page: Page) => Promise<boolean>} */
export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

/**
 * A game's golden cases.
 * @param {string} game
 * @returns {{name: string, text: string, answer: string}[]}
 */
export function golden(game) {
  const folder = new URL(`testdata/${game}/`, WORKSPACE);
  const read = (/** @type {string} */ name) => readFileSync(new URL(name, folder), "utf8");
  const names = readdirSync(folder).filter((name) => name.endsWith(".in"));
  return names.map((name) => ({ name, text: read(name), answer: read(name.replace(/in$/, "out")).trim() }));
}

/**
 * What the program prints.
 * @param {string[]} words
 * @param {string} [input]
 * @returns {string}
 */
export function gamesolve(words, input = "") {
  const program = fileURLToPath(new URL("target/debug/gamesolve", WORKSPACE));
  return execFileSync(program, words, { input }).toString();
}
