// The playground around its boards: the gallery, links, pastes, hints, and moves that were not meant.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { PHONE, WORKSPACE, attributesOf, barriers, countOf, gamesolve, isShown, launch } from "./browser.js";
import { textOf, textsOf } from "./browser.js";
import { BOARDS, PAGE, address, answer, fill, goTo, paste, playOnBoard, press, settled, spot, turnOf } from "./player.js";

/** @typedef {import("puppeteer-core").Page} Page */

const open = await launch();
const openLively = await launch({ motion: true, dark: true });

const STONES = { game: "stone-game", case: "[2,7,9,4,4]" };
const CHESS = { game: "chessboard-game", case: `4\nWBWB\nBWBW\nWWBB\nBWWB\n${"5 2 7 3\n".repeat(4)}` };

/** @type {(t: import("node:test").TestContext, fields: Record<string, string>, opener?: typeof open) => Promise<Page>} */
async function start(t, fields, opener = open) {
  const page = await opener(t, address(fields));
  await settled(page);
  return page;
}

test("the gallery is searched by name and by number", async (t) => {
  const page = await open(t, PAGE);
  for (const [typed, found] of [["1140", "stone-game"], ["Kill PAWNS", "knight-pawns"], ["6737", "chessboard-game"]]) {
    await fill(page, "#search", "");
    await page.type("#search", typed ?? "");
    assert.deepEqual(await attributesOf(page, "#gallery li:not([hidden]) a", "href"), [`#game=${found}`]);
  }
  await page.type("#search", "x");
  assert.match(await textOf(page, "#missing"), /No game matches/);
});

test("an address of the release opens its position, under the game's own name", async (t) => {
  const page = await open(t, `${PAGE}#game=1140&case=%5B2%2C7%2C9%2C4%2C4%5D&as=bob&solver=take+1&me=take+1&solver=take+2`);
  await settled(page);
  assert.deepEqual(await textsOf(page, "#title, #facts h2, .totals"), ["Stone Game II", "Your move Turn 4, as Bob", "Stones: Alice 15, Bob 7."]);
  await goTo(page, { game: "knight-pawns", "option.board": "4x4", case: "0\n0\n[[3,3]]", as: "both" });
  assert.match(await textOf(page, "#answer"), /^The answer is 2:/);
});

test("hints show each move's worth with its meaning, and a mistake is reviewed and taken back", async (t) => {
  const page = await start(t, STONES);
  assert.deepEqual([await countOf(page, ".badge"), await isShown(page, ".worth")], [0, false]);
  await page.click("#hint");
  assert.deepEqual(await textsOf(page, ".badge"), ["✓10", "✗9"]);
  assert.deepEqual(await textsOf(page, ".worth"), ["✓ 10, best 2 now, and 8 to come", "✗ 9, 1 worse 9 now, and 0 to come"]);
  await press(page, spot(1));
  assert.equal(await textOf(page, "#facts h2"), "9, where perfect play gives 10");
  assert.match(await textOf(page, ".mistakes li"), /^Turn 1: Alice played take 2, which made the result worse by 1\. The best move was take 1/);
  await press(page, "#undo");
  assert.equal(await turnOf(page), 1);
});

test("a double click or a double tap makes one move", async (t) => {
  const game = { game: "stone-game", case: "[1,1,1,1,1,1,1,1,1]", as: "both" };
  const page = await start(t, game);
  await page.click("#moves-tab");
  await page.click("li button", { count: 2, delay: 60 });
  await settled(page);
  assert.equal(await turnOf(page), 2);

  const phone = await open(t, address({ game: "stone-game", case: "[1,1,1,1,1,1,1,1,1]", as: "both" }), PHONE);
  await settled(phone);
  await phone.click("#moves-tab");
  // A phone may report both taps as single clicks.
  await phone.evaluate(async () => {
    for (const pause of [100, 0]) {
      const button = document.querySelector("li[data-move] button");
      button?.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
      button?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  });
  await settled(phone);
  assert.equal(await turnOf(phone), 2);
});

test("pieces that cannot pair are refused with the reason, and paying for one alone is deliberate", async (t) => {
  const page = await start(t, CHESS);
  await press(page, spot(8));
  await press(page, spot(12));
  assert.match(await textOf(page, "#refusal"), /^\(3,1\) and \(4,1\) cannot pair: \(3,1\) is covered by \(4,1\)/);
  await page.keyboard.press("Escape");
  assert.equal(await countOf(page, ".picked"), 0);
  await press(page, spot(12));
  await press(page, spot(12));
  assert.deepEqual([await countOf(page, ".picked"), await turnOf(page)], [0, 1]);
  await press(page, spot(12));
  assert.equal(await textOf(page, "[data-choice]"), "Play (4,1) alone, for 5");
  await press(page, "[data-choice]");
  assert.equal(await turnOf(page), 2);
});

test("a paste shows its answer at once, and a wrong stated one gets a remark", async (t) => {
  const page = await start(t, { game: "stone-game" });
  await paste(page, "Input: piles = [2,7,9,4,4]\nOutput: 10\nInput: piles = [1,1]\nOutput: 1");
  assert.deepEqual([await isShown(page, "#verdict p"), await countOf(page, "#verdict .mistake")], [true, 0]);
  assert.match(await textOf(page, "#verdict"), /^The answer is 10:/);
  await page.select("#cases", "2 of 2");
  await settled(page);
  assert.match(await textOf(page, "#verdict"), /^The answer is 2:.*Line 4 gives 1 as the answer, and that is wrong/);
});

for (const game of ["knight-pawns", "stone-game", "chessboard-game"]) {
  test(`${game} gives the answers of its golden cases`, async (t) => {
    const [page, folder] = [await start(t, { game }), new URL(`testdata/${game}/`, WORKSPACE)];
    const read = (/** @type {string} */ name) => readFileSync(new URL(name, folder), "utf8");
    for (const name of readdirSync(folder).filter((it) => it.endsWith(".in"))) {
      await paste(page, read(name));
      const [answer] = read(name.replace(/in$/, "out")).split(/\s/);
      assert.match(await textOf(page, "#verdict"), new RegExp(`^The answer is ${answer}:`), name);
    }
  });
}

test("a refused paste shows its cause and its place, and offers the game that it belongs to", async (t) => {
  const page = await start(t, { game: "stone-game" });
  await paste(page, "# é\n[1, 2.5]");
  assert.match(await textOf(page, "#verdict"), /line 2, column 5: 2\.5 is not a whole number/);
  assert.equal(await page.$eval("textarea", (box) => box.value.slice(box.selectionStart, box.selectionEnd)), "2.5");
  await paste(page, "kx = 0, ky = 0, positions = [[1,2],[2,4]]");
  await press(page, "#verdict button");
  assert.match(await textOf(page, "#title"), /Kill All Pawns/);
  assert.match(await textOf(page, "#verdict"), /^The answer is 3:/);
  await fill(page, "#size", "2.5");
  await press(page, "#deal button");
  assert.match(await textOf(page, "#verdict"), /^The size must be a whole number from 1 to/);
});

test("Back leads to the gallery, and a game keeps its position and the paste", async (t) => {
  const page = await open(t, PAGE);
  await press(page, 'a[href="#game=stone-game"]');
  await page.evaluate(() => history.back());
  await page.waitForSelector("#gallery:not([hidden])");
  await press(page, 'a[href="#game=stone-game"]');
  await paste(page, STONES.case);
  await playOnBoard(page, "mouse");
  await page.click("#home");
  await press(page, 'a[href="#game=knight-pawns"]');
  await page.click("#home");
  await press(page, 'a[href="#game=stone-game"]');
  assert.deepEqual([await turnOf(page), await page.$eval("textarea", (box) => box.value)], [3, STONES.case]);
});

test("changing sides in the middle of a game asks first", async (t) => {
  const page = await start(t, STONES);
  await playOnBoard(page, "mouse");
  await page.select("#seat", "bob");
  await page.click('dialog [value=""]');
  await page.waitForFunction(() => document.querySelector("select")?.value === "alice");
  assert.equal(await turnOf(page), 3);
  await page.select("#seat", "bob");
  await page.click('dialog [value="restart"]');
  await page.waitForFunction(() => document.querySelector("#facts h2")?.textContent.includes("Turn 2, as Bob"));
});

test("fast play changes the address seldom, and the last position gets there", async (t) => {
  const page = await start(t, { game: "stone-game", case: JSON.stringify(Array(30).fill(1)), as: "both" });
  const { changes, seconds } = await page.evaluate(async () => {
    const [replace, began] = [history.replaceState.bind(history), performance.now()];
    let changes = 0;
    history.replaceState = (...given) => (changes++, replace(...given));
    for (let step = 0; step < 251; step++) {
      const button = document.querySelector(step % 2 ? "#undo" : "li[data-move] button");
      button?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      while (document.querySelector('[aria-busy="true"]')) await new Promise((resolve) => setTimeout(resolve));
    }
    return { changes, seconds: (performance.now() - began) / 1000 };
  });
  assert.ok(changes <= 1 + (100 / 30) * seconds, "Safari allows 100 changes in 30 seconds");
  await page.waitForFunction(() => location.hash.endsWith("as=both&me=take+1"));
  await page.reload();
  await settled(page);
  assert.equal(await turnOf(page), 2);
});

test("Copy link gives the address of the position", async (t) => {
  const page = await start(t, STONES);
  await playOnBoard(page, "mouse");
  await page.evaluate(() => (navigator.clipboard.writeText = async (link) => void (document.body.dataset.link = link)));
  await page.click("#copy");
  const [link = ""] = await attributesOf(page, "body", "data-link");
  assert.equal(link, `${address({ ...STONES, as: "alice" })}&me=take+1&solver=take+2`);
});

test("the solver's move comes after a pause and with a motion, unless the user prefers none", async (t) => {
  for (const opener of [openLively, open]) {
    const page = await start(t, { game: "knight-pawns", case: "0\n2\n[[1,1],[2,2],[3,3]]" }, opener);
    await page.$eval("#facts", (facts) => {
      const note = () => (document.body.dataset.seen += `${facts.querySelector("h2")?.textContent}: ${document.getAnimations().length > 0}; `);
      new MutationObserver(note).observe(facts, { childList: true });
    });
    await playOnBoard(page, "mouse");
    const [seen = ""] = await attributesOf(page, "body", "data-seen");
    assert.match(seen, opener === open ? /^undefinedYour move[^;]*false; $/ : /Bob is moving.*true; Your move.*true; $/);
  }
});

test("text from a paste or an address stays text", async (t) => {
  const markup = '<img src="x" id="planted">';
  const page = await start(t, STONES);
  for (const fields of [{ case: markup }, { case: "[1,2]", me: markup }, { case: "[1,3]", as: markup }]) {
    await goTo(page, { game: "stone-game", ...(/** @type {{}} */ (fields)) });
    assert.equal(await turnOf(page), 1);
    await page.click("#moves-tab");
    await fill(page, "#move", markup);
    await press(page, "#typing button");
    assert.ok((await textOf(page, "#refusal")).includes("<img src="));
    await paste(page, `[${markup}]`);
  }
  await page.evaluate((game) => (location.hash = `game=${game}`), markup);
  await page.waitForSelector("#gallery:not([hidden])");
  assert.ok((await textOf(page, "#missing")).includes("<img src="));
  assert.equal(await countOf(page, "#planted"), 0);
});

test("a long solve can be cancelled, and one that is too large never starts", async (t) => {
  const page = await start(t, { game: "knight-pawns" });
  const pawns = (/** @type {string} */ size) => gamesolve(["gen", "3283", "--size", size, "--count", "1"]);
  await paste(page, pawns("33"));
  assert.match(await textOf(page, "#verdict"), /too large to play in a browser/);
  await fill(page, "#text", pawns("28"));
  await page.click("#paste button");
  await page.waitForSelector("#stop", { visible: true });
  await press(page, "#stop");
  assert.match(await textOf(page, "#verdict"), /cancelled/);
  await playOnBoard(page, "mouse");
  assert.equal(await turnOf(page), 3);
});

test("the gallery, the boards and the tabs pass the accessibility check, in light and in dark", async (t) => {
  for (const opener of [open, openLively]) {
    const page = await opener(t, PAGE);
    assert.deepEqual(await barriers(page), []);
    await goTo(page, STONES);
    await paste(page, "Input: piles = [2,7,9,4,4]\nOutput: 11");
    await page.click("#hint");
    for (const button of ["#case-tab", "#rules-tab", "#tables-tab", "#moves-tab", spot(1)]) {
      await press(page, button);
      assert.deepEqual(await barriers(page), [], button);
    }
    for (const game of opener === open ? BOARDS : []) {
      await goTo(page, { game });
      await page.click("#moves-tab");
      assert.deepEqual(await barriers(page), [], game);
    }
  }
});

test("nothing that ends a played game does so without asking, even after its last move", async (t) => {
  const page = await start(t, STONES);
  await press(page, spot(1));
  const review = await textOf(page, "#facts h2");
  const ways = [
    () => page.click("#new"),
    () => page.click("#restart"),
    () => page.select("#seat", "bob"),
    () => page.$eval("form#deal", (form) => form.requestSubmit()),
  ];
  for (const leave of ways) {
    await leave();
    assert.equal(await countOf(page, "dialog[open]"), 1);
    await answer(page, "");
    assert.equal(await textOf(page, "#facts h2"), review);
  }
  await page.click("#new");
  await answer(page, "leave");
  assert.equal(await turnOf(page), 1);
});

test("Back shows no answer of another case, and closes a question that is open", async (t) => {
  const page = await open(t, PAGE);
  await press(page, 'a[href="#game=stone-game"]');
  await paste(page, STONES.case);
  await paste(page, "[7,7]");
  await page.evaluate(() => history.back());
  await page.waitForFunction((text) => document.querySelector("#current")?.textContent === text, {}, STONES.case);
  await settled(page);
  assert.equal(await textOf(page, "#verdict"), "");
  await playOnBoard(page, "mouse");
  await page.select("#seat", "bob");
  await page.evaluate(() => history.go(-2));
  await page.waitForSelector("#gallery:not([hidden])");
  assert.equal(await countOf(page, "dialog[open]"), 0);
  await press(page, 'a[href="#game=kalah"]');
});

test("a link to Kalah from before its capture was an option still opens its own game", async (t) => {
  const page = await start(t, { game: "kalah", "option.holes": "4", "option.seeds": "3", case: "start", as: "alice" });
  assert.match(await textOf(page, "#answer"), /Alice wins by 8/);
  await page.click("#case-tab");
  await page.click("#options :checked");
  await press(page, "#paste button");
  await page.waitForFunction(() => location.hash.includes("empty-capture=false"));
  await page.reload();
  await settled(page);
  assert.match(await textOf(page, "#answer"), /Alice wins by 6/);
});
