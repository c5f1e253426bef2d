// Steps through the pages that `gamesolve explain --html` writes.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, attributesOf, barriers, countOf, gamesolve, launch, offScreen } from "./browser.js";
import { scrollsSideways, spoiltLabels, textOf, textsOf } from "./browser.js";

const open = await launch();
const folder = mkdtempSync(join(tmpdir(), "replay-"));
after(() => rmSync(folder, { recursive: true }));

const SHOWN = "section:not([hidden])";

/**
 * Explains `text`, and returns the page's address with the JSON report.
 * @param {string} game
 * @param {string} text
 * @param {string[]} [options]
 * @returns {{url: string, value: number, line: {options: unknown[]}[]}}
 */
function explain(game, text, options = []) {
  const file = join(folder, "page.html");
  const report = JSON.parse(gamesolve(["explain", game, "--json", "--html", file, ...options], text));
  return { url: pathToFileURL(file).href, ...report };
}

/** @type {Record<string, string>} */
const CASES = {
  "knight-pawns": gamesolve(["gen", "knight-pawns", "--count", "1"]),
  "stone-game": gamesolve(["gen", "stone-game", "--count", "1"]),
  "chessboard-game": gamesolve(["gen", "chessboard-game", "--count", "1", "--size", "7"]),
  "nim-game-i": "3\n3 4 5",
  "sliding-puzzle": "[[4,1,2],[5,0,3]]",
};

for (const [game, text] of Object.entries(CASES)) {
  test(`every step of ${game} shows its own turn on a phone, with its move in view`, async (t) => {
    const { url, line, value } = explain(game, text);
    const page = await open(t, url, PHONE);
    await page.click("#values");
    for (const [index, turn] of line.entries()) {
      assert.ok((await textOf(page, "#announcer")).startsWith(`Turn ${index + 1} of ${line.length}.`));
      assert.equal(await countOf(page, `${SHOWN} li[data-move]`), turn.options.length);
      assert.deepEqual(await attributesOf(page, `${SHOWN} li.played`, "data-value"), [String(value)]);
      assert.deepEqual([await scrollsSideways(page), await spoiltLabels(page)], [false, []]);
      const isInView = await page.$eval("figure .scroller", (scroller) => {
        const [frame, start] = [scroller, scroller.querySelector(".spot.played:not(.away)")].map((it) => it?.getBoundingClientRect());
        return frame && start && start.top >= frame.top - 1 && start.bottom <= frame.bottom + 1;
      });
      assert.ok(isInView, `the start of move ${index + 1} is out of sight`);
      await page.keyboard.press("ArrowRight");
    }
    assert.equal(await countOf(page, `${SHOWN} .outcome`), 1);
  });
}

test("a given blunder is called a mistake and comes first, and M is in view on a phone", async (t) => {
  const page = await open(t, explain("stone-game", "[2,7,9,4,4]", ["--moves", "2"]).url, PHONE);
  assert.match(await textOf(page, `${SHOWN} li`), /^take 2 a mistake/);
  assert.match(await textOf(page, "#announcer"), /Alice \(you\) plays take 2.*worse by 1\. The best move is take 1/);
  await page.click("#next");
  assert.match(await textOf(page, "#announcer"), /Bob \(the solver\) plays.*Alice 9, Bob 17/);
  assert.match(await textOf(page, `${SHOWN} .note`), /Alice's stones.*Bob wants that small/);
  assert.match(await textOf(page, ".headline:not(.away)"), /^M is 2/);
  assert.deepEqual(await offScreen(page, [".headline:not(.away)"]), []);
  assert.deepEqual(await barriers(page), []);
});

test("a move is lit on the board by a tap and by the keyboard", async (t) => {
  const page = await open(t, explain("stone-game", "[2,7,9,4,4]").url, PHONE);
  await page.tap(`${SHOWN} li[data-move="take 2"] button`);
  assert.deepEqual(await attributesOf(page, ".spot.lit", "data-key"), ["0", "1"]);
  await page.keyboard.down("Shift");
  await page.keyboard.press("Tab");
  assert.deepEqual(await attributesOf(page, ".spot.lit", "data-key"), ["0"]);
});

test("the turn and the values survive a reload and Back, and the last button keeps the focus", async (t) => {
  const { url, line } = explain("stone-game", JSON.stringify(Array(60).fill(1)));
  const page = await open(t, url);
  for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(/** @type {"End"} */ (key));
  await page.waitForFunction((turn) => location.hash === `#turn-${turn}`, {}, line.length);
  await page.reload();
  assert.equal(await textOf(page, `${SHOWN} h2`), `Turn ${line.length} of ${line.length}`);
  await page.click("#values");
  writeFileSync(join(folder, "other.html"), "<title>Another page</title>");
  await page.goto(pathToFileURL(join(folder, "other.html")).href);
  await page.evaluate(() => void setTimeout(() => history.back()));
  await page.waitForSelector("main.live");
  await page.waitForFunction(() => Boolean(document.querySelector("#values:checked")) === Boolean(document.querySelector(".badge")));
  await page.click("#next");
  assert.equal(await countOf(page, '#next[aria-disabled="true"]:focus'), 1);
});

test("the table has every cell, and the page says why covered pieces are not listed", async (t) => {
  const stones = await open(t, explain("stone-game", "[2,7,9,4,4]").url);
  assert.deepEqual(await textsOf(stones, "tbody tr:first-child td"), ["2", "10", "(22)", "(26)"]);
  assert.ok(!(await textsOf(stones, "td")).includes(""));
  const chess = await open(t, explain("chessboard-game", "2\nW.\nBB\n5 0\n2 7").url);
  assert.match(await textOf(chess, `${SHOWN} ul + .note`), /^2 more moves are legal\. .*covered/);
});

test("without scripts, the turns follow one another under one picture", async (t) => {
  const { url, line } = explain("knight-pawns", "0\n2\n[[1,1],[2,2],[3,3]]");
  writeFileSync(new URL(url), readFileSync(new URL(url), "utf8").replace("<script>", '<script type="text/plain">'));
  const page = await open(t, url);
  const spans = await page.$$eval("figure, section", (all) => all.flatMap((it) => [it.offsetTop, it.offsetTop + it.offsetHeight - 1]));
  assert.equal(spans.length, 2 * (line.length + 2));
  assert.deepEqual(spans, [...spans].sort((one, other) => one - other));
});
