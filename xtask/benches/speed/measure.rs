//! Time and peak memory.

use std::ffi::OsString;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;
use xtask::Result;

/// The first argument that makes this program a launcher.
pub const LAUNCH: &str = "--launch";

pub fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    std::hint::black_box(work()?);
    Ok(start.elapsed().as_secs_f64())
}

/// Each one's median over `rounds`. They take turns, so that a busy spell slows them all.
pub fn medians<const N: usize>(
    rounds: usize,
    mut contenders: [&mut dyn FnMut() -> Result<f64>; N],
) -> Result<[f64; N]> {
    let mut samples = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (contender, samples) in contenders.iter_mut().zip(&mut samples) {
            samples.push(contender()?);
        }
    }
    Ok(samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        samples[rounds / 2]
    }))
}

pub fn median(rounds: usize, mut contender: impl FnMut() -> Result<f64>) -> Result<f64> {
    medians(rounds, [&mut contender]).map(|[median]| median)
}

/// The wall time of a whole process, whose output is thrown away.
pub fn process(command: &mut Command) -> Result<f64> {
    seconds(|| match command.stdout(Stdio::null()).stderr(Stdio::null()).status()? {
        status if status.success() => Ok(()),
        status => Err(format!("{command:?} failed: {status}").into()),
    })
}

/// Each process's median time.
pub fn processes<const N: usize>(rounds: usize, commands: [&mut Command; N]) -> Result<[f64; N]> {
    let mut timers = commands.map(|command| move || process(command));
    medians(rounds, timers.each_mut().map(|timer| timer as _))
}

/// The numbers that a program prints about itself.
pub fn figures<const N: usize>(command: &mut Command) -> Result<[f64; N]> {
    let printed = String::from_utf8(command.stderr(Stdio::inherit()).output()?.stdout)?;
    let figures = printed.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    Ok(figures.try_into().map_err(|_| format!("{command:?} printed {printed:?}"))?)
}

pub struct Usage {
    pub seconds: f64,
    pub peak_bytes: f64,
}

/// A child's peak memory starts from its parent's, so a fresh copy of this program launches it.
pub fn usage(command: &Command) -> Result<Usage> {
    let output = xtask::command(std::env::current_exe()?, LAUNCH)
        .arg(command.get_program())
        .args(command.get_args())
        .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))))
        .output()?;
    let figures = String::from_utf8(output.stdout)?;
    let errors = String::from_utf8(output.stderr)?;
    let (seconds, peak_bytes) = figures.trim().split_once(' ').ok_or(errors)?;
    Ok(Usage { seconds: seconds.parse()?, peak_bytes: peak_bytes.parse()? })
}

pub fn launch(words: &[OsString]) -> Result {
    let (program, args) = words.split_first().ok_or("there is nothing to launch")?;
    let start = Instant::now();
    let used = Command::new(program).args(args).stdout(Stdio::null()).spawn()?.wait4()?;
    if !used.status.success() {
        return Err(format!("{words:?} failed: {}", used.status).into());
    }
    println!("{} {}", start.elapsed().as_secs_f64(), used.rusage.maxrss);
    Ok(())
}
