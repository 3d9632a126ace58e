//! A leading apostrophe makes a spreadsheet show a cell that it would otherwise run.

/// A spreadsheet may split a row at any of these, whichever the file was written with.
const SEPARATORS: &[u8] = b",;\t";

/// Appends a cell as it is written in CSV, with an apostrophe before each formula in it.
pub fn push_guarded(line: &mut Vec<u8>, cell: &[u8]) {
    let opening = usize::from(cell.starts_with(b"\""));
    let text = &cell[opening..];
    line.extend(&cell[..opening]);
    if is_formula(text.trim_ascii_start()) || text.starts_with(b"\t") || text.starts_with(b"\r") {
        line.push(b'\'');
    }
    for (index, &byte) in text.iter().enumerate() {
        line.push(byte);
        if SEPARATORS.contains(&byte) || byte == b'\n' {
            let rest = &text[index + 1..];
            let part = rest.split(|&next| next == byte).next().unwrap_or(rest);
            let padding = part.iter().take_while(|next| b" \"".contains(next)).count();
            // Lists and sentences have dashes there too, so a sign counts only right after a separator.
            let is_close = byte != b'\n' && !part.starts_with(b" ");
            if part[padding..].starts_with(b"=") || is_close && is_formula(&part[padding..]) {
                line.push(b'\'');
            }
        }
    }
}

/// A signed number, such as `-1,5` or `-5%`, is none.
fn is_formula(text: &[u8]) -> bool {
    match text {
        [b'=' | b'@', ..] => true,
        [b'+' | b'-', rest @ ..] => {
            let is_digits =
                rest.iter().all(|byte| byte.is_ascii_digit() || b".,% \")]}".contains(byte));
            let is_float =
                || str::from_utf8(text).is_ok_and(|text| text.parse().is_ok_and(f64::is_finite));
            !is_digits && !is_float()
        }
        _ => false,
    }
}
