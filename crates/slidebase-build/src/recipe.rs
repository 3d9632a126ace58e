//! The command that builds a table, for messages to suggest.

use std::fmt;
use std::path::{Path, PathBuf};

use slidebase_board::{Board, Goal, Metric, Position};

/// Displays as the shell command that builds the tables for a goal of any size, in either metric.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the command's flags")]
pub struct Recipe {
    pub goal: Position,
    pub metric: Metric,
    /// `None` for the directory that `slidebase build` picks by itself.
    pub directory: Option<PathBuf>,
}

impl Recipe {
    /// The directory that holds a file, as `--out` takes it.
    pub fn beside(file: &Path) -> PathBuf {
        file.parent().filter(|parent| *parent != "").unwrap_or(Path::new(".")).into()
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.goal.size();
        let named = Goal::NAMED.iter().find(|(_, goal)| goal.at(size) == self.goal);
        let goal = named.map_or_else(|| self.goal.to_string(), |(name, _)| name.to_string());
        let quoted = |word: &str| quoted(word, cfg!(windows));
        write!(f, "slidebase build --size {size} --goal {}", quoted(&goal))?;
        if self.metric != Metric::default() {
            write!(f, " --metric {}", self.metric)?;
        }
        self.directory
            .iter()
            .try_for_each(|it| write!(f, " --out {}", quoted(&it.to_string_lossy())))
    }
}

/// Displays as the shell command that builds the single-tile table for a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// A goal that the table serves.
    pub goal: Board,
    /// `None` for the directory that `slidebase build` picks by itself.
    pub directory: Option<PathBuf>,
}

impl Mend {
    pub(crate) fn recipe(&self, metric: Metric) -> Recipe {
        Recipe { goal: self.goal.into(), metric, directory: self.directory.clone() }
    }
}

impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.recipe(Metric::SingleTile).fmt(f)
    }
}

/// cmd.exe knows only double quotes, which no Windows path holds. A last backslash would escape one.
fn quoted(word: &str, windows: bool) -> String {
    match word.chars().all(|c| c.is_alphanumeric() || "/._-:".contains(c) || windows && c == '\\') {
        true => word.into(),
        false if windows => format!("\"{}\"", word.trim_end_matches('\\')),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

#[test]
fn each_shell_gets_its_own_quotes() {
    assert_eq!(quoted("it's here", false), r"'it'\''s here'");
    assert_eq!(quoted(r"C:\my tables\", true), r#""C:\my tables""#);
    assert_eq!(quoted(r"C:\tables", true), r"C:\tables");
}
