// Opens the page that `cargo xtask playground` has built, from disk, and plays it as a user would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { WORKSPACE, attributesOf, countOf, textOf } from "./browser.js";

/** @typedef {import("puppeteer-core").Page} Page */

export const PAGE = new URL("target/playground.html", WORKSPACE).href;

export const GAMES = [...readFileSync(new URL(PAGE), "utf8").matchAll(/<a href="#game=([^"]+)"/g)].map((it) => it[1] ?? "");

/** One game for each kind of board. */
export const BOARDS = [
  "knight-pawns", "stone-game", "chessboard-game", "predict-the-winner", "nim-game-i",
  "cat-and-mouse", "cat-and-mouse-ii", "sliding-puzzle", "connect-four", "kalah", "tic-tac-toe",
];

/** @param {Record<string, string>} fields */
export const address = (fields) => `${PAGE}#${new URLSearchParams(fields)}`;

/** @param {Page} page */
export const settled = (page) =>
  page.waitForFunction(() => document.querySelector('#game:not([hidden])[aria-busy="false"]'), { polling: "mutation" });

/**
 * Follows a link within the page.
 * @param {Page} page
 * @param {Record<string, string>} fields
 */
export async function goTo(page, fields) {
  await page.evaluate((hash) => {
    const followed = new Promise((resolve) => addEventListener("hashchange", () => resolve(null), { once: true }));
    location.hash = hash;
    return followed;
  }, String(new URLSearchParams(fields)));
  await settled(page);
}

/** @type {(page: Page, selector: string) => Promise<void>} */
export async function press(page, selector) {
  await page.click(selector);
  await settled(page);
}

/** @type {(page: Page, selector: string, text: string) => Promise<void>} */
export const fill = (page, selector, text) =>
  page.$eval(selector, (field, value) => void Object.assign(field, { value }), text);

/** @type {(page: Page, text: string) => Promise<void>} */
export async function paste(page, text) {
  await page.click("#case-tab");
  await fill(page, "#text", text);
  await press(page, "#paste button");
}

/** @param {Page} page */
export const isOver = async (page) => !(await textOf(page, "#facts h2")).startsWith("Your move");

/** @param {Page} page */
export const turnOf = async (page) => Number(/Turn (\d+)/.exec(await textOf(page, "#facts h2"))?.[1]);

/** @param {number} key */
export const spot = (key) => `.spot[data-key="${key}"]`;

/**
 * Moves the focus to `selector` with Tab, and with the arrow keys on the board.
 * @type {(page: Page, selector: string) => Promise<void>}
 */
async function focusByKeys(page, selector) {
  for (let presses = 0; !(await countOf(page, `${selector}:focus`)); presses++) {
    assert.ok(presses < 60, `${selector} is out of the keyboard's reach`);
    const isOnBoard = selector.startsWith(".spot") && (await countOf(page, ".spot:focus"));
    await page.keyboard.press(isOnBoard ? "ArrowRight" : "Tab");
  }
}

/**
 * The ways to activate an element.
 * @satisfies {Record<string, (page: Page, selector: string) => Promise<void>>}
 */
export const WAYS = {
  mouse: (page, selector) => page.click(selector),
  async touch(page, selector) {
    await sleep(310); // Anything quicker is a double tap.
    await page.tap(selector);
  },
  async keyboard(page, selector) {
    await focusByKeys(page, selector);
    await page.keyboard.press("Enter");
  },
};

/**
 * Makes a move on the board, and confirms it if the page asks.
 * @param {Page} page
 * @param {keyof typeof WAYS} way
 * @param {string} row Names the move's row in the list.
 */
export async function playOnBoard(page, way, row = 'li[data-rank="0"]') {
  const [spots = ""] = await attributesOf(page, row, "data-spots");
  const [move = ""] = await attributesOf(page, row, "data-move");
  assert.notEqual(spots, "", `${move} has no place on the board`);
  for (const key of spots.split(" ")) await WAYS[way](page, `.spot[data-key="${key}"]`);
  await settled(page);
  if (await countOf(page, ".spot.picked")) await WAYS[way](page, `[data-choice=${JSON.stringify(move)}]`);
  await settled(page);
  assert.equal(await textOf(page, "#refusal"), "");
  return move;
}

/**
 * Answers the question that the page has asked.
 * @type {(page: Page, choice: string) => Promise<void>}
 */
export async function answer(page, choice) {
  await page.waitForSelector("dialog[open]");
  await page.evaluate((value) => {
    const dialog = document.querySelector("dialog");
    const closed = new Promise((resolve) => dialog?.addEventListener("close", () => setTimeout(resolve), { once: true }));
    dialog?.querySelector(`[value="${value}"]`)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return closed;
  }, choice);
  await settled(page);
}
