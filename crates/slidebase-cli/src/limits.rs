//! Meeting the system's limits with a message and an exit status, where the default is a crash.

#![expect(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

use crate::failure::ExitStatus;

/// The system's allocator, except that the run ends in order when memory does.
///
/// The libraries ask before they take a large block. Smaller ones can still add up to a limit.
struct ExitWhenFull;

#[global_allocator]
static ALLOCATOR: ExitWhenFull = ExitWhenFull;

// SAFETY: each call goes to `System` as it came, and its result comes back unchanged. Exiting
// neither unwinds nor allocates.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        exit_if_null(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        exit_if_null(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        exit_if_null(unsafe { System.realloc(block, layout, new_size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn exit_if_null(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        exit_for_lack_of_memory();
    }
    block
}

#[cold]
fn exit_for_lack_of_memory() -> ! {
    let message = b"slidebase: not enough memory; free some, raise the limit, or ask for less\n";
    let _ = io::stderr().write_all(message);
    std::process::exit(ExitStatus::Unavailable.code().into())
}

/// Makes a write past `ulimit -f` fail as it would on a full disk, so that it is cleaned up after.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    // SAFETY: ignoring a signal runs no code.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}
