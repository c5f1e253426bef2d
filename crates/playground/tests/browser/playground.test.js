// Plays the page that `cargo xtask playground` has built, opened from disk.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, WORKSPACE, gamesolve, golden, open, scrollsSideways, textOf } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const PAGE = new URL("target/playground.html", WORKSPACE).href;

/** For each game: a case, its answer from the statement or the rules, and a move that loses. */
const CASES = {
  "knight-pawns": { text: "0\n0\n[[1,2],[2,4]]", answer: 3, blunder: "(1,2)", cost: 1 },
  "stone-game": { text: "[2,7,9,4,4]", answer: 10, blunder: "take 2", cost: 1 },
  "chessboard-game": { text: "2\nW.\nBB\n5 0\n2 7", answer: 4, blunder: "(1,1)", cost: 10 },
};

/** @type {(page: Page) => Promise<unknown>} */
const settled = (page) => page.waitForSelector('main[aria-busy="false"]', { state: "attached" });

/** @type {(t: import("node:test").TestContext, fields?: Record<string, string>, options?: object) => Promise<Page>} */
async function start(t, fields = {}, options = {}) {
  const page = await open(t, `${PAGE}#${new URLSearchParams(fields)}`, options);
  await settled(page);
  return page;
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function paste(page, text) {
  await page.locator("#setup").evaluate((details) => details.toggleAttribute("open", true));
  await page.fill("#text", text);
  await page.click("#paste button");
  await settled(page);
}

/** Points at each place of the best move, and once more if that could still become a pair.
 * @param {Page} page */
async function pointAtBest(page) {
  const keys = (await page.getAttribute('tr[data-rank="0"]', "data-spots"))?.split(" ") ?? [];
  for (const key of keys) await page.click(`.spot[data-key="${key}"]`);
  if (await page.locator(".spot.picked").count()) await page.click(`.spot[data-key="${keys[0]}"]`);
}

/** Presses Tab until the best move has the focus, and then Enter.
 * @param {Page} page */
async function tabToBest(page) {
  for (let presses = 0; !(await page.locator('tr[data-rank="0"] button:focus').count()); presses++) {
    assert.ok(presses < 40, "the move is out of the keyboard's reach");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

for (const game of GAMES) {
  for (const [way, playBest] of Object.entries({ mouse: pointAtBest, keyboard: tabToBest })) {
    test(`${game} is played to its end by ${way}, and each step is announced`, async (t) => {
      const text = gamesolve(["gen", game, "--size", game === "chessboard-game" ? "4" : "9", "--count", "1"]);
      const { value, line } = JSON.parse(gamesolve(["explain", game, "--json"], text));
      const page = await start(t, { game, case: text });
      let heard = await textOf(page, "#announcer");
      for (let turn = 0; turn < line.length; turn += line[0].player ? 2 : 1) {
        assert.ok(heard.includes(`Turn ${turn + 1}: your move`), heard);
        assert.ok(heard.includes(await textOf(page, ".position")) && heard.length < 500, heard);
        const played = await textOf(page, 'tr[data-rank="0"] button');
        await playBest(page);
        await settled(page);
        heard = await textOf(page, "#announcer");
        const isLast = heard.startsWith("The game is over");
        assert.ok(isLast || heard.includes(` ${played}`), heard);
        assert.ok(isLast || !line[0].player || heard.includes("Bob (the solver) plays"), heard);
      }
      assert.match(heard, new RegExp(`^The game is over.*came to ${value}, .*no mistake`));
    });
  }

  test(`${game} gives the answers of its golden cases`, async (t) => {
    const page = await start(t, { game });
    for (const { name, text, answer } of golden(game)) {
      await paste(page, text);
      assert.equal(await textOf(page, "#refusal"), "", name);
      assert.match(await textOf(page, "#conclusion"), new RegExp(`^The answer is ${answer.split("\n")[0]}:`), name);
    }
  });

  test(`${game} names a mistake, survives a reload, and takes moves back`, async (t) => {
    const { text, answer, blunder, cost } = CASES[game];
    const page = await start(t, { game, case: text, as: "both" });
    assert.equal(await page.locator(".badge").count(), 0);
    await page.check("#values");
    assert.equal(await textOf(page, ".badge.best"), String(answer));
    await page.fill("#move", blunder);
    await page.keyboard.press("Enter");
    await settled(page);
    await page.reload();
    await settled(page);
    assert.match(await textOf(page, "h2"), /^Turn 2/);
    await page.click("#finish");
    await settled(page);
    assert.match(await textOf(page, ".mistakes li"), new RegExp(`^Turn 1: .* cost ${cost}\\.`));
    for (const turn of [2, 1]) {
      await page.click("#undo");
      await settled(page);
      assert.match(await textOf(page, "h2"), new RegExp(`^Turn ${turn}`));
    }
  });

  test(`${game} fits a narrow phone at the judge's limit`, async (t) => {
    const text = gamesolve(["gen", game, "--count", "1"]);
    const page = await start(t, { game, case: text }, { viewport: { width: 320, height: 640 } });
    assert.equal(await textOf(page, "#refusal"), "");
    assert.equal(await scrollsSideways(page), false);
  });
}

test("it opens ready to play, and as Bob the solver moves first", async (t) => {
  const page = await start(t);
  assert.match(await textOf(page, "h2"), /^Turn 1: your move, as Alice/);
  await page.selectOption("#seat", "bob");
  await settled(page);
  assert.match(await textOf(page, "#announcer"), /^Alice \(the solver\) plays .*Turn 2: your move, as Bob/);
});

test("a refusal shows its cause and selects its place", async (t) => {
  const page = await start(t, { game: "stone-game" });
  await paste(page, "# é\n[1, 2.5]");
  assert.match(await textOf(page, "#refusal"), /line 2, column 5: 2\.5 is not a whole number/);
  const selected = (/** @type {HTMLTextAreaElement} */ box) => box.value.slice(box.selectionStart, box.selectionEnd);
  assert.equal(await page.locator("#text").evaluate(selected), "2.5");
});

test("text from a paste or an address stays text", async (t) => {
  const markup = '<img src="x" id="planted">';
  for (const fields of [{ case: markup }, { game: markup }, { case: "[1,2]", me: markup }]) {
    const page = await start(t, { game: "stone-game", ...fields });
    assert.match(await textOf(page, "h2"), /^Turn 1/);
    await page.fill("#move", markup);
    await page.keyboard.press("Enter");
    await settled(page);
    assert.ok((await textOf(page, "#refusal")).includes("<img src="));
    await paste(page, `[${markup}]`);
    assert.equal(await page.locator("#planted").count(), 0);
  }
});

test("a long solve can be stopped, and one that is too large never starts", async (t) => {
  const page = await start(t, { game: "knight-pawns" });
  const pawns = (/** @type {string} */ size) => gamesolve(["gen", "3283", "--size", size, "--count", "1"]);
  await paste(page, pawns("33"));
  assert.match(await textOf(page, "#refusal"), /too large for a browser/);
  await page.fill("#text", pawns("28"));
  await page.click("#paste button");
  await page.click("#stop");
  await settled(page);
  assert.match(await textOf(page, "#refusal"), /stopped/);
  await paste(page, CASES["knight-pawns"].text);
  assert.match(await textOf(page, "#conclusion"), /^The answer is 3:/);
});
