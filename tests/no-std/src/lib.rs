//! Built for WebAssembly, this crate brings its own panic handler. That clashes with the one in
//! std, so the build fails if the solver or any of its dependencies links std.
#![no_std]

pub use tantalizer::tower::Solver;

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
