// What all tests share: one headless browser, the program, and ways to look at a page.
// The browser is Chromium, or Firefox if BROWSER is `firefox` or `firefox-esr`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("node:test").TestContext} TestContext */
/** @typedef {{width: number, height: number, hasTouch?: boolean}} Screen */

export const WORKSPACE = new URL("../../../../", import.meta.url);
export const DESKTOP = { width: 1366, height: 650 };
export const PHONE = { width: 360, height: 640, hasTouch: true };

const NAME = process.env.BROWSER || "chromium";
const IS_FIREFOX = NAME.includes("firefox");

/**
 * Starts a browser for the tests of one file.
 * @param {{motion?: boolean, dark?: boolean}} [wishes] What its user prefers.
 */
export async function launch({ motion = false, dark = false } = {}) {
  const browser = await puppeteer.launch({
    browser: IS_FIREFOX ? "firefox" : "chrome",
    executablePath: execFileSync("which", [NAME]).toString().trim(),
    // Chromium's sandbox does not start for the root user, who runs CI.
    args: IS_FIREFOX ? [] : ["--no-sandbox", "--disable-quic"],
    extraPrefsFirefox: {
      "ui.prefersReducedMotion": motion ? 0 : 1,
      "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
    },
  });
  after(() => browser.close());

  /**
   * Opens `url` for one test, which fails if a script does or if the page asks the network for
   * anything. The page's random numbers are the same in every run.
   * @param {TestContext} test
   * @param {string} url
   * @param {Screen} [screen]
   */
  return async (test, url, screen = DESKTOP) => {
    const page = await browser.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => /^(file|blob|data|about):/.test(request.url()) || faults.push(request.url()));
    test.after(async () => {
      await page.close();
      assert.deepEqual(faults, []);
    });
    await page.setViewport(IS_FIREFOX ? { width: screen.width, height: screen.height } : screen);
    if (!IS_FIREFOX) {
      await page.emulateMediaFeatures([
        { name: "prefers-reduced-motion", value: motion ? "no-preference" : "reduce" },
        { name: "prefers-color-scheme", value: dark ? "dark" : "light" },
      ]);
    }
    await page.evaluateOnNewDocument(() => {
      let state = 1;
      Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    });
    await page.goto(url);
    return page;
  };
}

/**
 * The text of every element that `selector` names, with single spaces.
 * @type {(page: Page, selector: string) => Promise<string[]>}
 */
export const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((it) => it.textContent.replace(/\s+/g, " ").trim()));

/** @type {(page: Page, selector: string) => Promise<string>} */
export const textOf = async (page, selector) => (await textsOf(page, selector))[0] ?? "";

/** @type {(page: Page, selector: string, name: string) => Promise<string[]>} */
export const attributesOf = (page, selector, name) =>
  page.$$eval(selector, (all, wanted) => all.map((it) => it.getAttribute(wanted) ?? ""), name);

/** @type {(page: Page, selector: string) => Promise<number>} */
export const countOf = (page, selector) => page.$$eval(selector, (all) => all.length);

/** @type {(page: Page, selector: string) => Promise<boolean>} */
export const isShown = (page, selector) => page.$eval(selector, (it) => it.checkVisibility());

/** @type {(page: Page) => Promise<boolean>} */
export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

/**
 * Those of `selectors` whose element is not wholly on the first screen.
 * @type {(page: Page, selectors: string[]) => Promise<string[]>}
 */
export const offScreen = (page, selectors) =>
  page.evaluate((all) => {
    const isOff = (/** @type {DOMRect | undefined} */ box) =>
      !box || box.bottom + scrollY > innerHeight + 1 || box.right > innerWidth + 1;
    return all.filter((selector) => isOff(document.querySelector(selector)?.getBoundingClientRect()));
  }, selectors);

/**
 * The labels of the board that are cut by its edge, or covered by a badge or by another label.
 * @type {(page: Page) => Promise<string[]>}
 */
export const spoiltLabels = (page) =>
  page.$eval("figure svg", (svg) => {
    const frame = svg.getBoundingClientRect();
    const shown = [...svg.querySelectorAll("text, .badge rect")].filter((it) => it.checkVisibility());
    const parts = shown.map((part) => {
      const { left, right, top, bottom, height } = part.getBoundingClientRect();
      // A line of text has room above and below its digits and capitals.
      const lead = part.tagName === "text" ? 0.17 * height : 0;
      const badge = part.closest(".badge");
      return { left, right, top: top + lead, bottom: bottom - lead, badge, text: (badge ?? part).textContent };
    });
    /** @type {(inner: Omit<(typeof parts)[0], "badge" | "text">, outer: typeof inner) => boolean} */
    const isInside = (inner, outer) =>
      inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
      inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    return parts.flatMap((one, index) => {
      const clashes = parts.slice(0, index).filter((other) => {
        if (one.badge && one.badge === other.badge) return !isInside(one, other);
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        return across > 0.5 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;
      });
      const cut = isInside(one, frame) ? [] : [`${one.text} is cut`];
      return [...cut, ...clashes.map((other) => `${one.text} covers ${other.text}`)];
    });
  });

/**
 * The rules of accessibility that the page breaks, as axe finds them.
 * @param {Page} page
 */
export async function barriers(page) {
  await page.evaluate(`if (!window.axe) { ${axe.source} }; null`);
  const found = /** @type {axe.Result[]} */ (
    await page.evaluate("axe.run({ resultTypes: ['violations'] }).then((it) => JSON.parse(JSON.stringify(it.violations)))")
  );
  return found.map((rule) => `${rule.id}: ${rule.nodes.map((node) => node.target).join(", ")}`);
}

/**
 * What the program prints.
 * @param {string[]} words
 * @param {string} [input]
 */
export function gamesolve(words, input = "") {
  const program = fileURLToPath(new URL("target/debug/gamesolve", WORKSPACE));
  return execFileSync(program, words, { input, stdio: "pipe" }).toString();
}
