// Every game and every kind of board: it can be played, shows the library's values, and fits.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, attributesOf, countOf, gamesolve, launch, offScreen } from "./browser.js";
import { scrollsSideways, spoiltLabels, textOf } from "./browser.js";
import { BOARDS, GAMES, PAGE, answer, fill, goTo, isOver, playOnBoard, press, settled } from "./player.js";

/** @typedef {import("puppeteer-core").Page} Page */

const open = await launch();

/** Playing whole games takes minutes. So unless WHOLE_GAMES is set, the solver finishes after this many moves. */
const MOST_MOVES = process.env.WHOLE_GAMES ? Infinity : 2;

/**
 * Plays the game on the page to its end, with `move` for each of the player's own moves.
 * @type {(page: Page, move: () => Promise<void>) => Promise<void>}
 */
async function playOut(page, move) {
  for (let moves = 0; moves < MOST_MOVES && !(await isOver(page)); moves++) await move();
  if (await isOver(page)) return;
  // The button is in a tab that is not shown.
  await page.$eval("button#finish", (button) => button.click());
  await settled(page);
  assert.ok(await isOver(page));
}

/**
 * The program's own explanation of the case on the board.
 * @type {(page: Page, game: string) => Promise<{line: {options: {value: number | null}[]}[]}>}
 */
async function explained(page, game) {
  const options = await page.$$eval("#options input", (all) =>
    all.flatMap((it) => (it.checked ? [`--${it.name}`] : it.type === "text" && it.value ? [`--${it.name}`, it.value] : [])),
  );
  const text = await page.$eval("#current", (it) => it.textContent);
  return JSON.parse(gamesolve(["explain", game, "--json", ...options], text));
}

/**
 * The controls and the open spots that are smaller than a finger.
 * @param {Page} page
 */
const smallTargets = (page) =>
  page.$$eval("#game :is(button, select, input, header a, .spot.open)", (all) => {
    const isSmall = (/** @type {DOMRect} */ box) => Math.min(box.width, box.height) < 43.9;
    return all.filter((it) => it.checkVisibility() && isSmall(it.getBoundingClientRect())).map((it) => it.outerHTML);
  });

test("the page is at most 3 MB, and its gallery has the games that the program lists", () => {
  assert.ok(statSync(new URL(PAGE)).size <= 3_000_000);
  const listed = gamesolve(["list"]).split(/\s+/);
  assert.deepEqual([...GAMES, ...BOARDS].filter((game) => !listed.includes(game)), []);
});

test("every game of the gallery is played to its end by mouse, and shows the library's values", async (t) => {
  const page = await open(t, PAGE);
  for (const game of GAMES) {
    await t.test(game, async () => {
      await press(page, `a[href="#game=${game}"]`);
      if (game === GAMES[0]) await page.click("#hint");
      const { line } = await explained(page, game);
      assert.ok(line.length > 1, "the case is too short to play");
      await playOut(page, async () => {
        const turn = Number(/Turn (\d+)/.exec(await textOf(page, "#facts h2"))?.[1]);
        const shown = await attributesOf(page, "li[data-rank]", "data-value");
        assert.deepEqual(shown.sort(), line[turn - 1]?.options.map((it) => String(it.value ?? "")).sort());
        assert.deepEqual(await spoiltLabels(page), []);
        assert.deepEqual(await offScreen(page, ["#stage", "#actions"]), []);
        assert.notEqual(await countOf(page, ".badge"), 0);
        await playOnBoard(page, "mouse");
      });
      assert.match(await textOf(page, "#announcer"), /You made no mistake/);
    });
    await page.evaluate(() => (location.hash = ""));
    await page.waitForSelector("#gallery:not([hidden])");
  }
});

test("each kind of board is played by touch on a phone, with all in view and large enough", async (t) => {
  const page = await open(t, PAGE, PHONE);
  async function fits() {
    assert.deepEqual(await offScreen(page, ["#facts", "#stage", "#actions"]), []);
    assert.deepEqual(await smallTargets(page), []);
    assert.equal(await scrollsSideways(page), false);
  }
  for (const game of BOARDS) {
    await t.test(game, async () => {
      await goTo(page, { game });
      await playOut(page, async () => {
        await fits();
        await playOnBoard(page, "touch");
      });
      await fits();
    });
  }
});

test("each kind of board is played by keyboard, and each move is announced", async (t) => {
  const page = await open(t, PAGE);
  for (const game of BOARDS) {
    await t.test(game, async () => {
      await goTo(page, { game });
      await playOut(page, async () => {
        const [label = ""] = await attributesOf(page, 'li[data-rank="0"]', "data-label");
        await playOnBoard(page, "keyboard");
        const heard = await textOf(page, "#announcer");
        assert.ok((await isOver(page)) || (heard.includes("Your move") && heard.includes(label)), heard);
        assert.equal(await countOf(page, "#game :focus"), 1, "the focus was lost");
      });
    });
  }
});

/** Games with the sizes of their random boards. Those of a given size have the judge's large numbers. */
const RANDOM_BOARDS = {
  "knight-pawns": ["", "4", "7", "7", "7", "8", "8", "12", "15", "15"],
  "stone-game": ["", "7", "20", "100"],
  "chessboard-game": ["", "4", "6", "12"],
  "removal-game": ["", "20", "100"],
  "stone-game-vi": ["12"],
  "cat-and-mouse": ["", "20", "50"],
  "cat-and-mouse-ii": ["", "8"],
  "nim-game": ["500"],
  "grundys-game": ["25"],
};

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name}, no label of a random board is covered or cut`, async (t) => {
    const page = await open(t, PAGE, screen);
    await goTo(page, { game: "3283", case: "0\n4\n[[9,2],[7,6],[3,6],[9,3],[4,5],[4,9],[1,1]]" });
    await page.click("#hint");
    assert.equal(await countOf(page, ".badge"), 7);
    assert.deepEqual(await spoiltLabels(page), []);
    for (const [game, sizes] of Object.entries(RANDOM_BOARDS)) {
      await goTo(page, { game });
      for (const size of sizes) {
        await fill(page, "#size", size);
        await page.$eval("form#deal", (form) => form.requestSubmit());
        if (await countOf(page, "dialog[open]")) await answer(page, "leave");
        await settled(page);
        assert.equal(await textOf(page, "#verdict"), "");
        for (const button of ['li[data-rank="0"] button', "#finish", ""]) {
          assert.deepEqual(await spoiltLabels(page), [], `${game}: ${await textOf(page, "#current")}`);
          assert.equal(await scrollsSideways(page), false);
          await page.evaluate((it) => it && document.querySelector(it)?.dispatchEvent(new MouseEvent("click", { bubbles: true })), button);
          await settled(page);
        }
      }
    }
  });
}

test("the check of labels finds one that is covered", async (t) => {
  const page = await open(t, PAGE);
  await goTo(page, { game: "3283", case: "0\n0\n[[1,2],[2,4]]" });
  await page.click("#hint");
  await page.$eval(".badge", (badge) => badge.setAttribute("transform", `${badge.getAttribute("transform")} translate(0 -14)`));
  assert.match((await spoiltLabels(page)).join(), /covers [AB]/);
});
