//! Getting values from a program that may hang, die or print anything.
//!
//! It is started anew for each batch, and its input is then closed. Most programs hold back what they
//! print to a pipe, so one that was asked a line at a time would never answer.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use slidebase_puzzle::Position;
use slidebase_read::quote;

use crate::failure::{Failure, Result};

/// A longer line is no number, and is not read to its end.
const LONGEST_LINE: u64 = 1000;
/// The lines that may wait to be looked at.
const LINES_AHEAD: usize = 4096;
/// A program that has closed its output is given this long to end.
const TIME_TO_END: Duration = Duration::from_millis(200);

pub struct Program<'a> {
    /// Its name, and then its arguments.
    pub command: &'a [OsString],
    /// How long it may print nothing.
    pub patience: Duration,
}

/// A program that has been started. It is killed if it is still there when it is dropped.
struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Program<'_> {
    /// A value for each board.
    pub fn values(&self, boards: &[Position]) -> Result<Vec<f64>> {
        let name = quote(&self.command[0].to_string_lossy());
        let mut running = self.start(boards).map_err(|cause| {
            let advice = "give a program and its arguments, as in `-- python3 h.py` or `-- ./h`";
            Failure::Input(format!("cannot start {name}: {cause}; {advice}"))
        })?;
        self.read(&mut running, boards)
            .map_err(|fault| Failure::Input(format!("the program {name} {fault}")))
    }

    /// The two threads are not waited for, since a child of the program could keep its pipes open.
    fn start(&self, boards: &[Position]) -> io::Result<Running> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
        let mut running = Running { child: command.spawn()?, lines };
        let mut stdin = running.child.stdin.take().expect("it is piped");
        let stdout = running.child.stdout.take().expect("it is piped");
        let input: String = boards.iter().map(|board| as_line(board) + "\n").collect();
        // If it stops reading, its output shows what is wrong.
        thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()))?;
        thread::Builder::new().spawn(move || pass_on_lines(stdout, &sender))?;
        Ok(running)
    }

    /// The error says what the program did.
    fn read(&self, running: &mut Running, boards: &[Position]) -> Result<Vec<f64>, String> {
        let seconds = self.patience.as_secs_f64();
        let mut values = Vec::with_capacity(boards.len());
        for board in boards {
            let for_board = || format!("for the board {}", quote(&as_line(board)));
            let line = match running.lines.recv_timeout(self.patience) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => {
                    let waited = format!("printed no number for {seconds} s");
                    let advice = "if it is only slow, give a longer --timeout";
                    return Err(format!("{waited}, and has none yet {}; {advice}", for_board()));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let ended = running.ending();
                    let when = format!("after {} of {} values", values.len(), boards.len());
                    let advice = "print one for each line of input";
                    return Err(format!("{ended} {when}, with none {}; {advice}", for_board()));
                }
            };
            let Ok(value) = line.parse() else {
                let advice =
                    "print just a number on each line, and anything else on standard error";
                return Err(format!("printed {} {}; {advice}", quote(&line), for_board()));
            };
            values.push(value);
        }
        // How it ends does not matter, as many programs fail on meeting the end of their input.
        match running.lines.recv_timeout(self.patience) {
            Err(RecvTimeoutError::Disconnected) => Ok(values),
            Ok(line) => Err(format!(
                "printed {} after its last value; print one number for each line, and stop when the input ends",
                quote(&line)
            )),
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "had not ended {seconds} s after its last value; stop when the input ends"
            )),
        }
    }
}

impl Running {
    fn ending(&mut self) -> String {
        thread::sleep(TIME_TO_END);
        match self.child.try_wait() {
            Ok(Some(status)) if status.success() => "ended".into(),
            Ok(Some(status)) => format!("failed ({status})"),
            _ => "closed its output".into(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The tiles in reading order, with spaces between them.
fn as_line(board: &Position) -> String {
    board.tiles().map(|tile| tile.to_string()).collect::<Vec<_>>().join(" ")
}

/// It leaves out empty lines, and ends with the output or once nobody listens.
fn pass_on_lines(stdout: ChildStdout, sender: &SyncSender<String>) -> io::Result<()> {
    let mut reader = BufReader::new(stdout);
    let mut bytes = Vec::new();
    while reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? > 0 {
        let line = String::from_utf8_lossy(bytes.trim_ascii()).into_owned();
        if !line.is_empty() && sender.send(line).is_err() {
            break;
        }
        bytes.clear();
    }
    Ok(())
}
