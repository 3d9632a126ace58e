//! The command that builds a table, for messages to suggest.

use std::fmt;
use std::path::{Path, PathBuf};

use slidebase_board::{Goal, Metric, Position, Scoring, Size};

/// Displays as the shell command that builds the tables for any goal, size and scoring.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the command's flags")]
pub struct Recipe {
    pub goal: Goal,
    pub size: Size,
    pub scoring: Scoring,
    /// `None` for the directory that `slidebase build` picks by itself.
    pub directory: Option<PathBuf>,
}

impl Recipe {
    /// For a goal that is one board.
    pub fn for_board(goal: Position, metric: Metric, directory: Option<PathBuf>) -> Self {
        Self { size: goal.size(), goal: goal.into(), scoring: metric.into(), directory }
    }

    /// The directory that holds a file, as `--out` takes it.
    pub fn beside(file: &Path) -> PathBuf {
        match file.parent() {
            Some(parent) if parent != "" => parent.into(),
            _ => ".".into(),
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size;
        let goal = match Goal::NAMED.iter().find(|(_, goal)| goal.written_out(size) == self.goal) {
            Some((name, _)) => name.to_string(),
            None => self.goal.to_string(),
        };
        write!(f, "slidebase build --size {size} --goal {}", quoted(&goal))?;
        match &self.scoring {
            Scoring::Moves(Metric::SingleTile) => {}
            Scoring::Listed(costs) => write!(f, " --costs {}", quoted(&costs.to_string()))?,
            scoring => write!(f, " --metric {scoring}")?,
        }
        if let Some(directory) = &self.directory {
            write!(f, " --out {}", quoted(&directory.to_string_lossy()))?;
        }
        Ok(())
    }
}

fn quoted(word: &str) -> String {
    if cfg!(windows) { quoted_for_cmd(word) } else { quoted_for_sh(word) }
}

fn needs_no_quotes(character: char) -> bool {
    character.is_alphanumeric() || "/._-:".contains(character)
}

/// cmd.exe knows only double quotes, which no Windows path holds. A last backslash would escape one.
fn quoted_for_cmd(word: &str) -> String {
    if word.chars().all(|character| needs_no_quotes(character) || character == '\\') {
        return word.into();
    }
    format!("\"{}\"", word.trim_end_matches('\\').replace(char::is_control, "?"))
}

fn quoted_for_sh(word: &str) -> String {
    if word.chars().all(needs_no_quotes) {
        return word.into();
    }
    if word.contains(char::is_control) {
        // Inside `$'...'` the shell reads escapes, so none has to reach the terminal.
        return format!("$'{}'", word.as_bytes().escape_ascii());
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

#[test]
fn each_shell_gets_its_own_quotes() {
    assert_eq!(quoted_for_sh("it's here"), r"'it'\''s here'");
    assert_eq!(quoted_for_sh("it's\x1b[2J"), r"$'it\'s\x1b[2J'");
    assert_eq!(quoted_for_cmd(r"C:\my tables\"), r#""C:\my tables""#);
    assert_eq!(quoted_for_cmd(r"C:\tables"), r"C:\tables");
}
