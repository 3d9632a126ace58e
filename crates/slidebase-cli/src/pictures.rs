//! `--show` and `--svg`.

use std::path::{Path, PathBuf};

use same_file::Handle;
use slidebase_explore::{Highlight, Picture};
use slidebase_puzzle::Error;
use slidebase_storage::write_atomically;

use crate::failure::{Failure, Result};
use crate::flags::BoardsArgs;
use crate::messages;
use crate::output::Output;

#[derive(clap::Args)]
pub struct PictureArgs {
    /// Draw the boards along the way
    #[arg(long, conflicts_with = "json")]
    pub show: bool,
    /// Write an animation of one board's moves
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Make --svg a still of the steps side by side, for a handout
    #[arg(long, requires = "svg")]
    still: bool,
}

impl PictureArgs {
    /// Saves any `--svg`, and returns the text to print after the answer, which is empty without
    /// `--show`. A picture that is too large is refused before anything is written.
    pub fn draw(&self, picture: Picture, out: &mut Output) -> Result<String> {
        let mut text = String::new();
        if self.show {
            text = picture.to_text(terminal_width(), highlight()).map_err(Error::from)?;
        }
        if let Some(path) = &self.svg {
            let svg = if self.still { picture.to_still() } else { picture.to_animation() };
            save_svg(path, &svg.map_err(Error::from)?, out)?;
        }
        Ok(text)
    }
}

/// Fails if `--svg` is the file that the boards come from, under any name.
pub fn refuse_to_overwrite(svg: Option<&Path>, boards: &BoardsArgs) -> Result {
    let Some(svg) = svg else { return Ok(()) };
    if boards.board.is_empty() && is_input(svg, boards.file.as_deref()) {
        let name = messages::path(svg);
        return Err(Failure::Input(format!(
            "--svg {name} would overwrite the input; give the picture another name"
        )));
    }
    Ok(())
}

/// Fails if `--svg` would have to draw more than one board.
pub fn refuse_several(svg: Option<&Path>, boards: usize) -> Result {
    if svg.is_some() && boards > 1 {
        return Err(Failure::Input("--svg draws one board, and the input has more".into()));
    }
    Ok(())
}

/// Says why an unsolvable board gets no `--svg`.
pub fn note_nothing_to_draw(svg: Option<&Path>, out: &mut Output) -> Result {
    let Some(name) = svg.map(messages::path) else { return Ok(()) };
    out.note(format_args!("there is no solution to draw, so {name} is not written"))
}

fn is_input(svg: &Path, file: Option<&Path>) -> bool {
    // To open a pipe would be to wait for its writer.
    let open = |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
    let input = match file {
        Some(path) if path != "-" => open(path),
        _ => Handle::stdin().ok(),
    };
    input.is_some() && input == open(svg)
}

pub fn save_svg(path: &Path, svg: &str, out: &mut Output) -> Result {
    let name = messages::path(path);
    if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
        out.note(format_args!("{name} is written as SVG, whatever its name says; end it in .svg"))?;
    }
    write_atomically(path, svg.as_bytes()).map_err(|cause| Failure::Write { name, cause })
}

fn terminal_width() -> usize {
    if let Some((_rows, columns)) = console::Term::stdout().size_checked() {
        return columns.into();
    }
    let columns = std::env::var("COLUMNS").unwrap_or_default();
    columns.parse().unwrap_or(80)
}

fn highlight() -> Highlight {
    // `console` lets `CLICOLOR_FORCE` win, where no-color.org asks otherwise.
    let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if console::colors_enabled() && !is_plain { Highlight::Ansi } else { Highlight::Brackets }
}
