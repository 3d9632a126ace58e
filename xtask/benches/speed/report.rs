//! The results, as the rows of a Markdown table.

pub const MIB: f64 = (1 << 20) as f64;
pub const NO_SLIDY: &str = "slidy is not installed";

/// What is compared, and the bound that it should keep to.
#[derive(Clone, Copy)]
pub enum Threshold {
    /// The other's time over ours is at least this.
    Faster(f64),
    /// Our time over the other's is at most this.
    TimeWithin(f64),
    /// Our peak memory over the other's bytes is at most this.
    MemoryWithin(f64),
    /// Our count over the other's is at most this.
    CountWithin(f64),
}

pub fn heading() {
    println!("| work | slidebase | beside | ratio | target |\n| --- | --- | --- | --- | --- |");
}

pub fn compare(work: &str, ours: f64, (name, theirs): (&str, f64), target: Threshold) {
    let (ratio, bound, met) = match target {
        Threshold::Faster(least) => {
            let ratio = theirs / ours;
            (format!("{}x faster", rounded(ratio)), format!("at least {least}x"), ratio >= least)
        }
        Threshold::TimeWithin(most)
        | Threshold::MemoryWithin(most)
        | Threshold::CountWithin(most) => {
            (format!("{:.2}x", ours / theirs), format!("at most {most}x"), ours / theirs <= most)
        }
    };
    let show = match target {
        Threshold::MemoryWithin(_) => memory,
        Threshold::CountWithin(_) => rounded,
        _ => time,
    };
    let ours = show(ours);
    let theirs = show(theirs);
    println!("| {work} | {ours} | {name}: {theirs} | {ratio} | {bound}: {} |", verdict(met));
}

pub fn beside_slidy(work: &str, ours: f64, slidy: Option<f64>, least: f64) {
    match slidy {
        Some(theirs) => compare(work, ours, ("slidy", theirs), Threshold::Faster(least)),
        None => figure(work, &time(ours), NO_SLIDY),
    }
}

pub fn peak(work: &str, bytes: f64, limit_mib: f64) {
    let verdict = verdict(bytes < limit_mib * MIB);
    println!("| {work} | {} | | | under {limit_mib:.0} MiB: {verdict} |", memory(bytes));
}

/// The moves of many solutions, over those of others or over a bound.
pub fn length(work: &str, ours: u64, (name, theirs): (&str, u64), most: f64) {
    let ratio = ours as f64 / theirs as f64;
    let verdict = verdict(ratio <= most);
    println!(
        "| {work} | {ours} moves | {name}: {theirs} | {ratio:.3}x | at most {most}x: {verdict} |"
    );
}

/// A figure that has no target.
pub fn figure(work: &str, ours: &str, beside: &str) {
    println!("| {work} | {ours} | {beside} | | |");
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}

pub fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) =
        units.into_iter().find(|&(scale, _)| seconds >= scale).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", rounded(seconds / scale))
}

pub fn memory(bytes: f64) -> String {
    format!("{} MiB", rounded(bytes / MIB))
}

/// Three digits, or all that stand before the point.
fn rounded(number: f64) -> String {
    format!("{number:.*}", usize::from(number < 100.0) + usize::from(number < 10.0))
}
