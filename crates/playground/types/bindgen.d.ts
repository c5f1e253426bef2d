/** What wasm-bindgen writes for `src/browser.rs`. */
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): void;
  respond(request: string): string;
};
