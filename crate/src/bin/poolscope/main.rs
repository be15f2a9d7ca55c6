//! The command line. Results go to standard output, and everything else to standard error.

mod check;
mod compare;
mod import;
mod messages;
mod summary;
mod sweep;
mod terminal;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use messages::Messages;
use poolscope::download::{Download, RunFile};
use poolscope::report::Options;
use poolscope::scenario::{Problem, Scenario, yaml};
use poolscope::sweep::Refusal;
use poolscope::{export, limits, link, simulate};
use terminal::{Progress, harmless};

/// Shows what a Java thread pool does with your tasks, and why.
#[derive(Parser)]
#[command(name = "poolscope", version)]
enum Command {
    /// Simulates each scenario, and tells what happened
    Run {
        /// Scenarios in YAML or JSON; - is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print each report as one line of JSON
        #[arg(long)]
        json: bool,
        /// List every task
        #[arg(long)]
        tasks: bool,
        /// Print CSV: a row for each task, or with =series each executor over time
        #[arg(long, value_name = "TABLE", num_args = 0..=1, require_equals = true)]
        #[arg(default_missing_value = "tasks", conflicts_with_all = ["json", "trace"])]
        csv: Option<Table>,
        /// Print a trace that Perfetto opens
        #[arg(long, conflicts_with = "json")]
        trace: bool,
    },
    /// Runs variants of a scenario on one load, and says which did best and why
    Compare(compare::Arguments),
    /// Prints a scenario of the executors that an application configures
    Import {
        /// Properties, YAML, XML, Java or Kotlin; - is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print the scenario as one line of JSON
        #[arg(long)]
        json: bool,
        /// Give a value that the files do not, or override a property
        #[arg(long, value_name = "NAME=VALUE", value_parser = import::parse_answer)]
        set: Vec<(String, String)>,
    },
    /// Prints a scenario as a program for a real JVM, or an executor as configuration
    Export {
        /// A scenario in YAML or JSON; - is standard input
        file: PathBuf,
        /// One source file: save it as Main.java, and run `java Main.java`
        #[arg(long, required_unless_present = "notation", conflicts_with = "notation")]
        java: bool,
        /// One executor, as an application would configure it
        #[arg(long = "as")]
        notation: Option<export::Notation>,
        /// Which one, if the scenario has several
        #[arg(long, value_name = "NAME", conflicts_with = "java")]
        executor: Option<String>,
    },
    /// Prints a link that opens a scenario in the playground
    Link {
        /// A scenario in YAML or JSON; - is standard input
        file: PathBuf,
        /// The playground's address, which the link begins with
        #[arg(long, value_name = "ADDRESS", default_value = "")]
        site: String,
    },
    /// Marks the answers to a lesson, or tries the lesson itself
    Check(check::Flags),
    /// Tries a range of sizes, and names the smallest pool that meets a goal
    Sweep(Box<sweep::Flags>),
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Table {
    Tasks,
    Series,
}

enum Error {
    File(PathBuf, io::Error),
    Scenario(PathBuf, Problem),
    Question(Refusal),
    Output(io::Error),
    /// Already in words.
    Said(String),
}

fn main() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(usage) => {
            let _ = usage.print();
            return ExitCode::from(u8::from(usage.use_stderr()));
        }
    };
    let messages = Messages::english();
    match command {
        Command::Compare(arguments) => {
            tell_errors([compare::run(&arguments, &messages)], &messages)
        }
        Command::Run { files, csv, trace, .. } if csv.is_some() || trace => {
            let [file] = &files[..] else {
                eprintln!("--csv and --trace take one scenario at a time.");
                return ExitCode::FAILURE;
            };
            let form = match csv {
                Some(Table::Tasks) => RunFile::Tasks,
                Some(Table::Series) => RunFile::Series,
                None => RunFile::Trace,
            };
            tell_errors([print_run(file, form)], &messages)
        }
        Command::Run { files, json, tasks, .. } => {
            let results = files.iter().map(|file| {
                let heading = (files.len() > 1).then_some(file.as_path());
                run(file, heading, json, Options { tasks }, &messages)
            });
            tell_errors(results, &messages)
        }
        Command::Import { files, json, set } => {
            tell_errors([import::run(&files, set, json, &messages)], &messages)
        }
        Command::Export { file, notation: Some(notation), executor, .. } => tell_errors(
            [import::export(&file, notation, executor.as_deref(), &messages)],
            &messages,
        ),
        Command::Export { file, .. } => tell_errors([export_java(&file)], &messages),
        Command::Link { file, site } => tell_errors([print_link(&file, &site)], &messages),
        Command::Check(flags) => {
            let print =
                |text: String| io::stdout().write_all(text.as_bytes()).map_err(Error::Output);
            tell_errors([flags.answer(&messages).and_then(print)], &messages)
        }
        Command::Sweep(flags) => tell_errors([size_pool(&flags, &messages)], &messages),
    }
}

fn tell_errors(
    results: impl IntoIterator<Item = Result<(), Error>>,
    messages: &Messages,
) -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for result in results {
        let line = match result {
            Ok(()) => continue,
            // The reader, such as `head`, has all that it wants.
            Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => break,
            Err(Error::Output(error)) => error.to_string(),
            Err(Error::Said(words)) => words,
            Err(Error::File(file, error)) => format!("{}: {error}", file.display()),
            Err(Error::Scenario(file, problem)) => messages.problem(&file, &problem),
            Err(Error::Question(refusal)) => sweep::explain(&refusal, messages),
        };
        eprintln!("{}", harmless(&line));
        status = ExitCode::FAILURE;
    }
    status
}

fn run(
    file: &Path,
    heading: Option<&Path>,
    json: bool,
    options: Options,
    messages: &Messages,
) -> Result<(), Error> {
    let refused = |problem| Error::Scenario(file.to_owned(), problem);
    let scenario = read_scenario(file)?;
    let progress = Progress::start();
    let report = simulate(&scenario, options).map_err(refused)?;
    drop(progress);
    let text = if json {
        report.to_json() + "\n"
    } else {
        harmless(&summary::write(heading, &report, messages))
    };
    io::stdout().write_all(text.as_bytes()).map_err(Error::Output)?;
    report.limit.map_or(Ok(()), |limit| Err(refused(limit)))
}

fn print_run(file: &Path, form: RunFile) -> Result<(), Error> {
    let refused = |problem| Error::Scenario(file.to_owned(), problem);
    let scenario = read_scenario(file)?;
    let progress = Progress::start();
    let Download { text, limit } = form.simulate(&scenario).map_err(refused)?;
    drop(progress);
    io::stdout().write_all(text.as_bytes()).map_err(Error::Output)?;
    limit.map_or(Ok(()), |limit| Err(refused(limit)))
}

fn export_java(file: &Path) -> Result<(), Error> {
    let text = read_text(file).map_err(|error| Error::File(file.to_owned(), error))?;
    let program = yaml::read(&text)
        .and_then(|scenario| export::java(&scenario).map_err(|it| yaml::placed(it, &text)))
        .map_err(|problem| Error::Scenario(file.to_owned(), problem))?;
    io::stdout().write_all(program.as_bytes()).map_err(Error::Output)
}

fn print_link(file: &Path, site: &str) -> Result<(), Error> {
    let packed = link::pack(&read_scenario(file)?.to_json());
    writeln!(io::stdout(), "{site}#run={packed}").map_err(Error::Output)
}

fn size_pool(flags: &sweep::Flags, messages: &Messages) -> Result<(), Error> {
    let text = flags.answer(&read_scenario(&flags.file)?, messages).map_err(Error::Question)?;
    io::stdout().write_all(text.as_bytes()).map_err(Error::Output)
}

fn read_scenario(file: &Path) -> Result<Scenario, Error> {
    let text = read_text(file).map_err(|error| Error::File(file.to_owned(), error))?;
    yaml::read(&text).map_err(|problem| Error::Scenario(file.to_owned(), problem))
}

fn read_text(file: &Path) -> io::Result<String> {
    // Enough past the limit to be refused for it.
    read_at_most(file, 4 * limits::SCENARIO_BYTES)
}

/// As UTF-8, whichever encoding its byte order mark names. Comments are often in an older one,
/// which must not stop the reading.
fn read_at_most(file: &Path, most: usize) -> io::Result<String> {
    let source: Box<dyn Read> = if file == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open(file)?)
    };
    let mut bytes = Vec::new();
    encoding_rs_io::DecodeReaderBytes::new(source).take(most as u64).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
