//! Built for WebAssembly, this crate brings its own panic handler. That clashes with the one in
//! std, so the build fails if the solver or any of its dependencies links std.
#![no_std]

use tantalizer::{digit, nine, tower};

/// Any search can be handed to another thread.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(tower::Solver, tower::Solutions, tower::Counter, tower::Maps)>();
    is_shareable::<(tower::ObstacleFinder, nine::Classes, digit::Solutions, digit::Counter)>();
};

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
