//! The functions that join the library to the page's worker.

use std::cell::RefCell;
use std::process::ExitCode;

use contestkit::Entry;
use contestkit::gamecore::Control;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::service::Service;

#[wasm_bindgen]
extern "C" {
    /// Tells the page which share of a solve is done.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

thread_local! {
    static SERVICE: RefCell<Option<Service>> = const { RefCell::new(None) };
}

/// In the browser the program's `main` runs first, and names the games for all later requests.
pub fn run(games: &[Entry]) -> ExitCode {
    let control = Control::new().with_progress(|progress| {
        if let Some(total) = progress.total {
            report_progress(progress.done as f64 / total.max(1) as f64);
        }
    });
    SERVICE.set(Some(Service::new(games, control)));
    ExitCode::SUCCESS
}

/// Answers one request of the page.
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "the page's worker calls it")]
pub fn respond(request: &str) -> String {
    SERVICE.with_borrow_mut(|service| service.as_mut().expect("`main` has run").respond(request))
}
