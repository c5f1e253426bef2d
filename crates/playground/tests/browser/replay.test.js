// Steps through the pages that `gamesolve explain --html` writes.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { GAMES, gamesolve, open, scrollsSideways, textOf } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "replay-"));
after(() => rmSync(folder, { recursive: true }));

const SHOWN = "section:not([hidden])";

/**
 * Explains `text`, and returns the page's address with the JSON report.
 * @param {string} game
 * @param {string} text
 * @param {string[]} [options]
 */
function explain(game, text, options = []) {
  const file = join(folder, "page.html");
  const report = JSON.parse(gamesolve(["explain", game, "--json", "--html", file, ...options], text));
  return { url: pathToFileURL(file).href, ...report };
}

for (const game of GAMES) {
  test(`every step of ${game} shows and announces its own turn, on a narrow phone`, async (t) => {
    const { url, line, value } = explain(game, gamesolve(["gen", game, "--count", "1"]));
    const page = await open(t, url, { viewport: { width: 320, height: 640 } });
    for (const [index, turn] of line.entries()) {
      const heard = await textOf(page, "#announcer");
      assert.ok(heard.startsWith(`Turn ${index + 1} of ${line.length}.`) && heard.length < 600, heard);
      assert.ok(turn.points === 0 || heard.includes(`, for ${turn.points}.`), heard);
      assert.equal(await page.locator(`${SHOWN} tr[data-move]`).count(), turn.options.length);
      assert.equal(await page.getAttribute(`${SHOWN} tr.played`, "data-value"), String(value));
      assert.equal(await scrollsSideways(page), false);
      await page.keyboard.press("ArrowRight");
    }
    assert.match(await textOf(page, "#announcer"), new RegExp(`^The game is over.*came to ${value},`));
  });
}

test("the slider goes to any turn, a reload stays there, and the last button keeps the focus", async (t) => {
  const { url, line } = explain("stone-game", JSON.stringify(Array(60).fill(1)));
  const page = await open(t, url);
  await page.fill("#slider", String(line.length));
  await page.reload();
  assert.equal(await textOf(page, `${SHOWN} h2`), `Turn ${line.length} of ${line.length}`);
  await page.click("#next");
  assert.equal(await page.locator('#next[aria-disabled="true"]:focus').count(), 1);
});

test("a given blunder is called a mistake, comes first, and is told from the solver's moves", async (t) => {
  const page = await open(t, explain("stone-game", "[2,7,9,4,4]", ["--moves", "2"]).url);
  assert.match(await textOf(page, `${SHOWN} tbody tr`), /take 2\s+✗ mistake/);
  assert.match(await textOf(page, "#announcer"), /Alice \(you\) plays take 2.*loses 1\. The best move is take 1/);
  await page.click("#next");
  assert.match(await textOf(page, "#announcer"), /Bob \(the solver\) plays.*Alice 9, Bob 17/);
  assert.match(await textOf(page, `${SHOWN} caption`), /Alice's stones.*Bob wants it small/);
});

test("without scripts, the turns follow one another under one picture", async (t) => {
  const { url, line } = explain("knight-pawns", "0\n2\n[[1,1],[2,2],[3,3]]");
  const page = await open(t, url, { javaScriptEnabled: false });
  const boxes = await Promise.all((await page.locator("figure, section").all()).map((it) => it.boundingBox()));
  assert.equal(boxes.length, line.length + 2);
  boxes.reduce((above, box) => (assert.ok(box.y >= above.y + above.height), box));
});
