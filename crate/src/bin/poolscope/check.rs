//! `poolscope check`: tries a lesson, and marks the answers to it.

use std::path::{Path, PathBuf};

use poolscope::lesson::{Judgement, Language, Lesson, Mark, Settings};
use poolscope::link;
use poolscope::scenario::{Problem, Whole, yaml};

use crate::messages::Messages;
use crate::{Error, read_text, summary};

#[derive(clap::Args)]
pub struct Flags {
    /// The teacher's copy of the lesson or exercise: its file, or a file with its link
    lesson: PathBuf,
    /// Answers: files that were handed in, or files of links. With none, the lesson itself is tried.
    #[arg(value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// Print the marks as CSV
    #[arg(long, requires = "answers")]
    csv: bool,
    /// Print each mark as one line of JSON
    #[arg(long, requires = "answers", conflicts_with = "csv")]
    json: bool,
    /// Try the challenge with a control set so
    #[arg(long, value_name = "CONTROL=NUMBER", value_parser = parse_setting, conflicts_with = "answers")]
    set: Vec<(String, Whole)>,
}

fn parse_setting(text: &str) -> Result<(String, Whole), String> {
    let parts = text.rsplit_once('=').and_then(|(name, it)| Some((name, it.trim().parse().ok()?)));
    let (name, setting) = parts.ok_or("expected a control's name, = and a whole number")?;
    Ok((name.trim().to_owned(), Whole(setting)))
}

impl Flags {
    pub fn answer(&self, messages: &Messages) -> Result<String, Error> {
        let read =
            |file: &PathBuf| read_text(file).map_err(|error| Error::File(file.clone(), error));
        let text = read(&self.lesson)?;
        let unread = |problem| Error::Scenario(self.lesson.clone(), problem);
        let linked = link::find(Lesson::KEY, &text).filter(|_| text.trim().lines().count() == 1);
        let unpacked = linked.transpose().map_err(|it| unread(it.into()))?;
        let text = unpacked.unwrap_or(text);
        let lesson = Lesson::read(&text).map_err(unread)?;
        let refused = |problem| unread(yaml::placed(problem, &text));
        if self.answers.is_empty() {
            return try_out(&lesson, &self.set.iter().cloned().collect()).map_err(refused);
        }
        // One file that cannot be read must not keep the rest of a class from being marked.
        let sources = self.answers.iter().map(|file| {
            let text =
                read_text(file).inspect_err(|error| eprintln!("{}: {error}", file.display()));
            (file.display().to_string(), text.unwrap_or_default())
        });
        let marks = lesson.mark(&sources.collect::<Vec<_>>(), Language::En).map_err(refused)?;
        let explain = |mark: &Mark| {
            mark.problem
                .as_ref()
                .map(|it| messages.problem(Path::new(&mark.source), it))
                .unwrap_or_default()
        };
        Ok(if self.csv {
            lesson.marks_as_csv(&marks, Language::En, |index| explain(&marks[index]))
        } else if self.json {
            marks
                .iter()
                .map(|mark| serde_json::to_string(mark).unwrap_or_default() + "\n")
                .collect()
        } else {
            let head = ["name", "prediction", "challenge", "settings", "note"].map(str::to_owned);
            let rows = marks.iter().map(|mark| row(&lesson, mark, explain(mark)));
            summary::align(&std::iter::once(head).chain(rows).collect::<Vec<_>>()) + "\n"
        })
    }
}

fn try_out(lesson: &Lesson, settings: &Settings) -> Result<String, Problem> {
    let sheets = [Language::En, Language::Es, Language::Ko].map(|language| lesson.sheet(language));
    let sheets = sheets.into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut lines = vec![format!("The lesson {} holds together.", lesson.id)];
    lines.extend(lesson.figures()?.iter().map(|(name, value)| format!("  {name}: {value}")));
    if let Some((question, sheet)) = lesson.question.as_ref().zip(sheets[0].question.as_ref()) {
        let choice = question.choices[sheet.right].text.pick(Language::En);
        lines.push(format!("The right prediction: {}", choice.trim()));
    }
    if lesson.challenge.is_some() || !settings.is_empty() {
        let judgement = lesson.judge(settings)?;
        lines.push(format!(
            "The challenge is {}.",
            if judgement.passed { "passed" } else { "missed" }
        ));
        lines.extend(rulings(lesson, &judgement, true).map(|line| format!("  {line}")));
    }
    Ok(lines.join("\n") + "\n")
}

fn rulings(
    lesson: &Lesson,
    judgement: &Judgement,
    tells_met: bool,
) -> impl Iterator<Item = String> {
    let goals = lesson.challenge.iter().flat_map(|challenge| &challenge.goals);
    let labels = goals.map(|goal| goal.label.pick(Language::En)).chain(["tasks lost"]);
    let all = labels.zip(judgement.goals.iter().chain([&judgement.lost]));
    all.filter(move |(_, ruling)| tells_met || !ruling.is_met).map(|(label, ruling)| {
        match (&ruling.missed_by, ruling.is_met) {
            (Some(gap), _) => format!("{label}: {}, missed by {gap}", ruling.found),
            (None, false) => format!("{label}: {}, missed", ruling.found),
            (None, true) => format!("{label}: {}", ruling.found),
        }
    })
}

fn row(lesson: &Lesson, mark: &Mark, problem: String) -> [String; 5] {
    let word = |value: Option<bool>, yes, no| value.map_or("-", |it| if it { yes } else { no });
    let misses = mark.judgement.iter().flat_map(|it| rulings(lesson, it, false));
    let cells = [
        if mark.name.is_empty() { &mark.source } else { &mark.name },
        word(mark.predicted_right, "right", "wrong"),
        word(mark.judgement.as_ref().map(|it| it.passed), "passed", "missed"),
        &mark.settings,
        &(problem + &misses.collect::<Vec<_>>().join("; ")),
    ];
    // A student's text must not move a terminal's cursor.
    cells.map(|cell| cell.replace(char::is_control, " "))
}
