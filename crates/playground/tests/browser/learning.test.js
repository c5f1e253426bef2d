// The playground as a student uses it: the method, the reasons, the tables, and boards that take every move.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, attributesOf, countOf, isShown, launch, offScreen, textOf, textsOf } from "./browser.js";
import { GAMES, PAGE, address, fill, goTo, paste, playOnBoard, press, settled, spot, turnOf } from "./player.js";

const open = await launch();

/** @param {string} move */
const row = (move) => `li[data-move="${move}"]`;

test("the rules come first, and the hint and the method only on request", async (t) => {
  const page = await open(t, PAGE);
  await goTo(page, { game: "stair-game", case: "1\n4\n0 2 1 3" });
  assert.match(await textOf(page, "#rules dl"), /p\[n\]: 0\.\.1e9.*1 s and 512 MB/);
  const shown = async () => [await isShown(page, ".nudge p"), await isShown(page, ".formula")];
  assert.deepEqual(await shown(), [false, false]);
  await page.click(".nudge summary");
  assert.deepEqual(await shown(), [true, false]);
  await page.click(".method summary");
  assert.deepEqual([await shown(), await isShown(page, "#tables-tab")], [[true, true], false]);
  await page.click("#hint");
  assert.match(await textOf(page, "#advice"), /even stairs go from 2 xor 3 = 1 to .* = 0/);
  assert.equal(await countOf(page, ".reason"), 6);
});

test("choosing an entry of a table shows those that it comes from", async (t) => {
  const page = await open(t, PAGE);
  await goTo(page, { game: "486", case: "[1,5,2]" });
  await page.click("#tables-tab");
  await (await page.waitForSelector("tbody tr td:last-child"))?.click();
  assert.deepEqual([await textsOf(page, ".entry"), await textsOf(page, ".source")], [["-2"], ["4", "3"]]);
});

/** Positions with more stones, numbers or heaps than their boards draw. */
const CROWDED = [
  { game: "nim", case: "[15,3]" },
  { game: "nim", case: JSON.stringify(Array(18).fill(1)) },
  { game: "grundys-game", case: "1\n40" },
  { game: "stair-game", case: "[0,16]" },
  { game: "375", case: "100" },
  { game: "1872", case: JSON.stringify(Array(70).fill(1)) },
];

test("every legal move has its place on the board", async (t) => {
  const page = await open(t, PAGE);
  for (const fields of [...CROWDED, ...GAMES.map((game) => ({ game }))]) {
    await goTo(page, fields);
    const keys = await attributesOf(page, ".spot[tabindex]", "data-key");
    const needed = (await attributesOf(page, "li[data-move]", "data-spots")).flatMap((spots) => spots.split(" "));
    assert.ok(needed.length > 0);
    assert.deepEqual(needed.filter((key) => !keys.includes(key)), [], fields.game);
  }
  await goTo(page, { game: "nim", case: "[15,3]" });
  assert.equal(await playOnBoard(page, "mouse"), "heap 1: take 12");
  await goTo(page, { game: "2029", case: "[2,2,1]", as: "both" });
  await press(page, spot(1));
  assert.match(await textOf(page, ".lead"), /plays remove 2/);
});

test("each player is told their own aim and how to move", async (t) => {
  const page = await open(t, PAGE);
  await goTo(page, { game: "375", case: "10", as: "bob" });
  assert.match(await textOf(page, "#advice"), /lower or higher/);
  await goTo(page, { game: "1140", case: "[2,7,9,4,4]", as: "bob" });
  assert.match(await textOf(page, ".lead"), /as small as you can: Alice's stones/);
  await page.click("#hint");
  assert.match(await textOf(page, "#advice"), /stones from here are .* = 16\./);
});

test("Kalah numbers its holes, shows the seeds' path, and says what a move leads to", async (t) => {
  const page = await open(t, PAGE);
  await goTo(page, { game: "kalah", case: "start", as: "both", "option.holes": "3", "option.empty-capture": "false" });
  assert.deepEqual(await textsOf(page, "figure .faint"), ["1", "2", "3", "1", "2", "3"]);
  assert.deepEqual(await attributesOf(page, "li[data-move]", "data-move"), ["1", "2", "3"]);
  await playOnBoard(page, "mouse", row("2"));
  assert.equal(await textOf(page, ".headline"), "Alice sows hole 2: moves again.");
  assert.equal((await attributesOf(page, "figure polyline.last-move", "points"))[0]?.split(" ").length, 3);
  await goTo(page, { game: "kalah", case: "start", as: "both", "option.holes": "2", "option.seeds": "1" });
  await playOnBoard(page, "mouse", row("2"));
  await playOnBoard(page, "mouse", row("1"));
  assert.equal(await textOf(page, ".headline"), "Alice sows hole 1: captures 2, and ends the game, with 1 left to gather.");
});

test("a board of lines names its cells, keeps its turn number, and marks the last move and the win", async (t) => {
  const page = await open(t, PAGE);
  for (const [game, moves, turn] of /** @type {const} */ ([["connect-four", "1,1,2,2,3,3", 7], ["tic-tac-toe", "a1,a2,b1,b2", 5]])) {
    await goTo(page, { game, case: moves, "option.board": game === "connect-four" ? "5x4" : "3x3" });
    assert.deepEqual([await turnOf(page), await countOf(page, "figure .winning-line")], [turn, 0]);
    await playOnBoard(page, "mouse");
    assert.deepEqual([await countOf(page, "figure .winning-line"), await countOf(page, "figure .last-move")], [1, 1]);
  }
  assert.equal((await textsOf(page, "figure .faint")).join(""), "a1b1c1a2b2c2a3b3c3");
});

test("a tap lights up no other move, and quick taps on different tiles all count", async (t) => {
  const page = await open(t, PAGE, PHONE);
  await goTo(page, { game: "773", case: "[[4,1,2],[5,0,3]]" });
  for (const key of [3, 0, 1]) {
    await page.tap(spot(key));
    await settled(page);
    assert.equal(await countOf(page, ".lit"), 0);
  }
  assert.equal(await turnOf(page), 4);
});

test("a covered chess piece is reached by keyboard", async (t) => {
  const page = await open(t, PAGE);
  await goTo(page, { game: "6737", case: "2\nW.\nWB\n5 0\n1 4" });
  assert.equal(await playOnBoard(page, "keyboard", "li[data-move][hidden]"), "(1,1)");
});

test("the page works in a browser that has roles only as attributes", async (t) => {
  const page = await open(t, "about:blank");
  await page.evaluateOnNewDocument(() => {
    const names = Object.getOwnPropertyNames(Element.prototype).filter((name) => /^(role$|aria)/.test(name));
    for (const name of names) Reflect.deleteProperty(Element.prototype, name);
  });
  await page.goto(address({ game: "1140", case: "[2,7,9,4,4]" }));
  await settled(page);
  await page.click("#hint");
  assert.deepEqual(await attributesOf(page, '[aria-selected="true"], [aria-pressed="true"]', "id"), ["hint", "moves-tab"]);
});

/** @type {Record<string, string>[]} */
const WIDE = [
  { game: "connect-four", case: "2531276566711153", "option.board": "7x6" },
  { game: "kalah" },
  { game: "3283", case: "0\n0\n[[49,49],[0,49],[49,0],[25,25],[24,26],[10,40],[30,5]]" },
  { game: "nim", case: "[3,4,5]" },
];

for (const [width, height] of [[320, 568], [375, 667]]) {
  test(`the whole board and the reason fit a phone of ${width} pixels`, async (t) => {
    const page = await open(t, PAGE, { width: width ?? 0, height: height ?? 0, hasTouch: true });
    for (const fields of WIDE) {
      await goTo(page, fields);
      if (fields === WIDE[0]) await page.click("#hint");
      const cut = await page.$eval("figure .scroller", (it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
      assert.deepEqual([cut, await offScreen(page, ["figure", "#advice"])], [[0, 0], []], fields.game);
    }
  });
}

test("a board says what is too large for it, with no flag of the command line", async (t) => {
  const page = await open(t, PAGE);
  await goTo(page, { game: "connect-four" });
  assert.match(await textOf(page, "#paste > label"), /can take minutes/);
  await paste(page, "4, 4, 7");
  assert.match(await textOf(page, "#verdict"), /column 7 needs a larger board than 5x4/);
  await fill(page, "#options input", "9x6");
  await paste(page, "");
  assert.match(await textOf(page, "#verdict"), /a smaller board such as 7x6/);
  await goTo(page, { game: "2029" });
  assert.match(await textOf(page, "#sizes"), /^From 1 to 15,/);
});

test("Copy link says when the position does not fit", async (t) => {
  const page = await open(t, PAGE);
  await goTo(page, { game: "1140", case: `[1,2] # ${"x".repeat(60_000)}` });
  await page.evaluate(() => (navigator.clipboard.writeText = async () => {}));
  await page.click("#copy");
  assert.match(await textOf(page, "#refusal"), /too long for a link/);
});

test("search puts an exact title, number or address first", async (t) => {
  const page = await open(t, PAGE);
  const searches = {
    "Stone Game": "stone-game-i",
    "LC 486": "predict-the-winner",
    "cat & mouse": "cat-and-mouse",
    "Grundy’s": "grundys-game",
    "https://leetcode.com/problems/stone-game-v/description/?envType=list": "stone-game-v",
    "cses.fi/problemset/task/1099": "stair-game",
  };
  for (const [typed, game] of Object.entries(searches)) {
    await fill(page, "#search", "");
    await page.type("#search", typed);
    assert.equal((await attributesOf(page, "#gallery li:not([hidden]) a", "href"))[0], `#game=${game}`);
  }
});

test("a paste of several cases lists every answer, and an unsolvable puzzle says why", async (t) => {
  const page = await open(t, PAGE);
  await goTo(page, { game: "773" });
  await paste(page, "[[1,2,3],[5,4,0]]\n[[1,2,3],[4,0,5]]\n[[4,1,2],[5,0,3]]");
  assert.deepEqual(await textsOf(page, "#answers li"), ["-1", "1", "5"]);
  assert.match(await textOf(page, "#verdict"), /odd number of pairs of tiles are out of order/);
});
