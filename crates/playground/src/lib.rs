#![doc = include_str!("../README.md")]

#[cfg(feature = "browser")]
mod browser;
mod protocol;
mod service;

pub use service::Service;
