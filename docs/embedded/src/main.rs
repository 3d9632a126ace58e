//! Solves a board with no `std`, no allocator and no file system: the table is in the program.
//!
//! Only the entry point and the printing come from the C library, so that this runs on a desktop.

#![no_std]
#![no_main]

use core::ffi::c_int;

use slidebase::{Solution, Table};

static TABLE: &[u8] = include_bytes!("../../../data/3x3-blank8.tbl");

fn solve(board: &str) -> Option<Solution> {
    // Opening checks the checksum, so a program with many boards keeps the table.
    let table = Table::from_bytes(TABLE).ok()?;
    table.solver("123456780".parse().ok()?).ok()?.solve(&board.parse().ok()?).ok()?
}

// SAFETY: these are the C standard's signatures, and any argument is harmless.
#[link(name = "c")]
unsafe extern "C" {
    safe fn putchar(byte: c_int) -> c_int;
    safe fn abort() -> !;
}

// SAFETY: with `no_main`, nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    let Some(solution) = solve("2 3 4 1 5 x 7 6 8") else { return 1 };
    for letter in solution.iter().map(|step| step.letter()).chain(['\n']) {
        putchar(letter as c_int);
    }
    0
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}
