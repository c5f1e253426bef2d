#![doc = include_str!("../README.md")]

#[cfg(target_family = "wasm")]
mod browser;
mod deal;
#[cfg(not(target_family = "wasm"))]
mod gallery;
#[cfg(not(target_family = "wasm"))]
mod pack;
mod protocol;
mod service;

#[cfg(target_family = "wasm")]
pub use browser::run;
#[cfg(not(target_family = "wasm"))]
pub use pack::run;
#[doc(hidden)]
pub use service::Service;
