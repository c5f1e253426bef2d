//! `pack WASM PAGE` puts the library's WebAssembly, the scripts and the style into one HTML file.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use gamesolve::page;
use wasm_bindgen_cli_support::Bindgen;

const PAGE: &str = include_str!("../../web/playground.html");
const STYLE: &[&str] = &[page::STYLE, include_str!("../../web/playground.css")];
const WORKER: &str = include_str!("../../web/worker.js");
const SCRIPTS: &[&str] = &[
    page::SCRIPT,
    include_str!("../../web/engine.js"),
    include_str!("../../web/address.js"),
    include_str!("../../web/setup.js"),
    include_str!("../../web/playground.js"),
];

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, page] = &arguments[..] else { bail!("give the WebAssembly file and the page") };
    let mut bindgen = Bindgen::new();
    let mut bound =
        bindgen.input_path(wasm).no_modules(true)?.remove_name_section(true).generate_output()?;
    let parts = [
        ("STYLE", STYLE.join("\n")),
        ("WORKER", [bound.js(), WORKER].join("\n")),
        ("SCRIPT", SCRIPTS.join("\n")),
        ("WASM", BASE64_STANDARD.encode(bound.wasm_mut().emit_wasm())),
    ];
    let mut html = PAGE.to_owned();
    for (name, text) in parts {
        ensure!(!text.contains("</script"), "the {name} part would end its own element");
        html = html.replacen(&format!("/* {name} */"), &text, 1);
    }
    fs::write(page, html).with_context(|| format!("cannot write {}", Path::new(page).display()))
}
