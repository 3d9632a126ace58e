use std::path::Path;

use slidebase_puzzle::{Highlight, Picture};

use super::Output;
use crate::failure::{Failure, Result};
use crate::words::echo;

impl Output {
    pub fn show(&mut self, picture: Picture) -> Result {
        let terminal = console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
        let width = terminal.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(80);
        // `console` lets `CLICOLOR_FORCE` win, where no-color.org asks otherwise.
        let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let highlight = if console::colors_enabled() && !is_plain {
            Highlight::Ansi
        } else {
            Highlight::Brackets
        };
        self.write(|buffer| buffer.extend(picture.text(width, highlight).bytes()))
    }

    pub fn save_svg(&mut self, path: &Path, picture: Option<Picture>, is_still: bool) -> Result {
        let name = echo(&path.to_string_lossy());
        let Some(picture) = picture else {
            return self
                .note(format_args!("there is no solution to draw, so {name} is not written"));
        };
        if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
            self.note(format_args!(
                "{name} is written as SVG, whatever its name says; end it in .svg"
            ))?;
        }
        let svg = if is_still { picture.still() } else { picture.animation() };
        std::fs::write(path, svg).map_err(|cause| Failure::Write { name, cause })
    }
}
