//! The two functions that join the library to the page's worker.

use std::cell::RefCell;

use gamesolve::gamecore::Control;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::service::Service;

#[wasm_bindgen]
extern "C" {
    /// Tells the page which share of a solve is done.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

thread_local! {
    static SERVICE: RefCell<Service> = RefCell::new(Service::new(Control::new().with_progress(|it| {
        report_progress(it.total.map_or(0.0, |total| it.done as f64 / total.max(1) as f64));
    })));
}

/// Answers one request of the page.
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "the page's worker calls it")]
pub fn respond(request: &str) -> String {
    SERVICE.with_borrow_mut(|service| service.respond(request))
}
