// Runs a bare solution. The arguments are its file, its function's name, and a digit for each
// parameter that says how deep its lists are nested.
"use strict";

const { closeSync, openSync, readSync, writeSync } = require("node:fs");
const { pathToFileURL } = require("node:url");

/** @typedef {(...values: unknown[]) => unknown} Method */

/** The names that LeetCode supplies, with the package that has each. */
const SUPPLIED = {
  _: "lodash",
  Queue: "@datastructures-js/queue",
  Deque: "@datastructures-js/deque",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
};

/** A package is loaded at its first use, so only a solution that needs it must have it installed. */
function supplyNames() {
  // The file's own tests are passed over.
  for (const name of ["describe", "it", "test"]) Reflect.set(globalThis, name, () => {});
  for (const [name, from] of Object.entries(SUPPLIED)) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => (name === "_" ? require(from) : require(from)[name]),
      set(value) {
        Object.defineProperty(globalThis, name, { value, writable: true });
      },
    });
  }
}

/**
 * The function of that name, or else what the file exports in its place.
 * @param {string} file
 * @param {string} name
 * @returns {Promise<Method>}
 */
async function load(file, name) {
  const { default: exported } = await import(pathToFileURL(file).href);
  const declared = Reflect.get(globalThis, "gamesolveMethod");
  const found = [declared, exported?.[name], exported?.default, exported];
  const method = found.find((candidate) => typeof candidate === "function");
  if (!method) throw `there is no function ${name}`;
  return method;
}

/**
 * @param {Iterator<number>} numbers
 * @param {number} depth
 * @returns {unknown}
 */
function read(numbers, depth) {
  const first = numbers.next().value;
  return depth === 0 ? first : Array.from({ length: first }, () => read(numbers, depth - 1));
}

/**
 * Writing waits for all that the solution has printed, so the reply comes after that.
 * @param {unknown} answer
 * @returns {Promise<unknown>}
 */
function reply(answer) {
  // The judge takes no string for a number.
  const text = typeof answer === "string" && /^-?\d+$/.test(answer) ? `"${answer}"` : answer;
  return new Promise((done) => process.stdout.write(`${process.env.GAMESOLVE_MARK}${text}\n`, done));
}

/**
 * Takes standard input for the cases, and leaves the solution an empty one.
 * @returns {number} The descriptor to read the cases from.
 */
function takeInput() {
  if (process.platform === "win32") return 0;
  const input = openSync("/dev/stdin", "r");
  closeSync(0);
  openSync("/dev/null", "r");
  return input;
}

/**
 * A stream would keep a thread waiting for the next line, and so the process from ending on an error.
 * @param {number} input
 * @returns {Generator<string>}
 */
function* linesOf(input) {
  const buffer = Buffer.alloc(1 << 16);
  let rest = "";
  for (let count; (count = readSync(input, buffer)) > 0; ) {
    const lines = (rest + buffer.toString("latin1", 0, count)).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

async function main() {
  const input = takeInput();
  const [file = "", name = "", depths = ""] = process.argv.slice(2);
  supplyNames();
  const method = await load(file, name);
  await reply("");
  for (const line of linesOf(input)) {
    const numbers = line.split(" ").map(Number).values();
    await reply(method(...[...depths].map((depth) => read(numbers, Number(depth)))));
  }
}

main().catch((error) => {
  const isOurs = (/** @type {string} */ line) => line.includes(__filename) || line.includes("node:");
  const lines = String(error?.stack ?? error).split("\n");
  process.stdout.write("", () => {
    writeSync(2, `${lines.filter((line) => !isOurs(line)).join("\n")}\n`);
    process.exit(1);
  });
});
