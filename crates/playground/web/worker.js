/* global wasm_bindgen */
/* exported reportProgress */

// Runs the library off the page's thread. It follows the code that wasm-bindgen writes.

let reported = -1;

/**
 * The library calls this very often, and the page hears of each hundredth once.
 * @param {number} share How much of the solve is done, from 0 to 1.
 */
function reportProgress(share) {
  const hundredths = Math.floor(100 * share);
  if (hundredths !== reported) postMessage(share);
  reported = hundredths;
}

// The first message is the compiled library, and each later one a request in JSON.
onmessage = (/** @type {MessageEvent<WebAssembly.Module | string>} */ { data }) => {
  if (typeof data === "string") postMessage(wasm_bindgen.respond(data));
  else wasm_bindgen.initSync({ module: data });
};
