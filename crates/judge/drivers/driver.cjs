// Runs a bare solution. The arguments are its file, its function's name, the type of its answer, and
// the type of each parameter, such as `int[][]` or `text`.
"use strict";

const { closeSync, openSync, readSync, writeSync } = require("node:fs");
const { pathToFileURL } = require("node:url");

/** @typedef {(...values: unknown[]) => unknown} Method */

/** Tells gamesolve that the solution does not have the function as the judge calls it. */
const WRONG_DECLARATION = "gamesolve_call";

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
  const method = found.find((it) => typeof it === "function" && !/^class\b/.test(String(it)));
  if (!method) throw WRONG_DECLARATION;
  return method;
}

/**
 * @param {Iterator<number>} numbers
 * @param {string} kind
 * @returns {unknown}
 */
function read(numbers, kind) {
  const first = numbers.next().value;
  if (kind.endsWith("[]")) return Array.from({ length: first }, () => read(numbers, kind.slice(0, -2)));
  if (kind !== "text") return first;
  return Buffer.from(Array.from({ length: first }, () => numbers.next().value)).toString();
}

/**
 * The answer as the judge sees it. A number will do for a boolean, but no string for either.
 * @param {unknown} answer
 * @param {string} kind
 * @returns {string}
 */
function written(answer, kind) {
  if (kind === "boolean" && typeof answer === "number") return String(Boolean(answer));
  if (typeof answer !== "string") return Array.isArray(answer) ? JSON.stringify(answer) : String(answer);
  return kind === "boolean" || (kind !== "text" && /^-?\d+$/.test(answer)) ? `"${answer}"` : answer;
}

/**
 * Writing waits for all that the solution has printed, so the reply comes after that.
 * @param {string} text
 * @returns {Promise<unknown>}
 */
function reply(text) {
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
  const [file = "", name = "", answerKind = "", ...kinds] = process.argv.slice(2);
  supplyNames();
  const method = await load(file, name);
  await reply("");
  for (const line of linesOf(input)) {
    const numbers = line.split(" ").map(Number).values();
    await reply(written(method(...kinds.map((kind) => read(numbers, kind))), answerKind));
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
