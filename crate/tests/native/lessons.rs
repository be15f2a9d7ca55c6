//! The course's own lessons, and what a teacher does with any lesson.

use std::fs;
use std::path::{Path, PathBuf};

use poolscope::lesson::{HandIn, Language, Lesson, Offers, Proposal, Settings};
use poolscope::link;
use poolscope::playground::{Command, Draft, Playground};
use poolscope::report::Clock;
use poolscope::scenario::{Fault, Whole, read_tree, yaml};
use poolscope::time::Duration;
use serde_json::{Value, json};

const LANGUAGES: [(&str, Language); 3] =
    [("en", Language::En), ("es", Language::Es), ("ko", Language::Ko)];

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn text_at(path: &str) -> String {
    fs::read_to_string(in_repository(path)).unwrap()
}

/// Each is listed, and each that is listed exists.
fn listed(index: &str, folder: &str) -> Vec<Lesson> {
    let groups: serde_json::Map<_, _> = serde_json::from_str(&text_at(index)).unwrap();
    let ids: Vec<&str> = groups
        .values()
        .flat_map(|ids| ids.as_array().unwrap())
        .map(|id| id.as_str().unwrap())
        .collect();
    let files = fs::read_dir(in_repository(folder)).unwrap().map(|file| file.unwrap().path());
    assert_eq!(
        files.filter(|file| file.extension().is_some_and(|it| it == "yaml")).count(),
        ids.len()
    );
    let read = |id: &&str| {
        let lesson = Lesson::read(&text_at(&format!("{folder}/{id}.yaml"))).unwrap();
        assert_eq!(lesson.id, *id);
        lesson
    };
    ids.iter().map(read).collect()
}

fn lessons() -> Vec<Lesson> {
    listed("web/lessons/course.json", "web/lessons")
}

fn first() -> Lesson {
    Lesson::read(&text_at("web/lessons/core-queue-max.yaml")).unwrap()
}

fn settings(json: Value) -> Settings {
    read_tree(&json).unwrap()
}

fn visit(node: &Value, on_each: &mut impl FnMut(&Value)) {
    on_each(node);
    match node {
        Value::Array(items) => items.iter().for_each(|item| visit(item, on_each)),
        Value::Object(map) => map.values().for_each(|item| visit(item, on_each)),
        _ => {}
    }
}

fn lessons_and_cards() -> impl Iterator<Item = Lesson> {
    lessons().into_iter().chain(listed("web/lessons/cards.json", "web/lessons/cards"))
}

/// Played as the page plays it, so the pauses in which a burst is walked through count too.
#[test]
fn every_moment_is_reached_within_twenty_seconds_of_its_runs_start() {
    let viewport = json!({"threads": 1, "queued": 2, "history": 0});
    let viewport = serde_json::from_value(viewport).unwrap();
    for lesson in lessons_and_cards() {
        for (index, moment) in lesson.moments.iter().enumerate() {
            let scenario = serde_json::to_string(&lesson.scenario_with(&moment.with).unwrap());
            let speed = lesson.speed.map_or(1.0, |it| it.0);
            let mut page = Playground::new(Draft::default(), Clock::Simulated, false).unwrap();
            for command in [Command::Open(scenario.unwrap()), Command::Speed(speed), Command::Play]
            {
                page.send(command).unwrap();
            }
            let tenths = (0..200).position(|_| {
                let shown = page.frame(Duration::from_millis(100), &viewport).transport;
                shown.now_ms.since_start().0 as i64 >= moment.at.0 && shown.walk.is_none()
            });
            assert!(tenths.is_some(), "{}, moment {index}", lesson.id);
        }
    }
}

#[test]
fn every_lesson_and_card_holds_in_every_language_with_its_terms_defined() {
    for lesson in lessons_and_cards() {
        for (code, language) in LANGUAGES {
            let sheet = lesson.sheet(language).unwrap_or_else(|it| panic!("{}: {it}", lesson.id));
            let glossary = text_at(&format!("web/locales/{code}/glossary.ftl"));
            visit(&serde_json::to_value(&sheet).unwrap(), &mut |node| {
                if let Some(term) = node["term"].as_str() {
                    assert!(
                        glossary.contains(&format!("term-{term} =")),
                        "{} {code} {term}",
                        lesson.id
                    );
                }
            });
        }
        visit(&serde_json::to_value(&lesson).unwrap(), &mut |node| {
            let written = LANGUAGES.iter().filter(|(code, _)| node[code].is_string()).count();
            assert!(written == 0 || written == 3, "{}: {node}", lesson.id);
        });
    }
}

#[test]
fn every_challenge_is_missed_as_it_starts_and_passed_by_its_solution_under_the_same_load() {
    for lesson in lessons() {
        assert!(lesson.question.is_some() && lesson.code.is_some(), "{}", lesson.id);
        let solution = text_at(&format!("tests/fixtures/solutions/{}.json", lesson.id));
        let solution = settings(serde_json::from_str(&solution).unwrap());
        assert!(!lesson.judge(&Settings::new()).unwrap().passed, "{}", lesson.id);
        assert!(lesson.judge(&solution).unwrap().passed, "{}", lesson.id);
        let (challenge, _) = lesson.challenge().unwrap();
        for control in challenge.controls.values() {
            for path in
                control.sets.iter().chain(control.options.iter().flat_map(|it| it.set.keys()))
            {
                let is_of_load =
                    path.starts_with("/load") && !path.ends_with("/to") && !path.contains("/steps");
                assert!(!is_of_load && path != "/seed" && path != "/until", "{} {path}", lesson.id);
            }
        }
    }
}

#[test]
fn a_miss_says_by_how_much() {
    let judgement =
        serde_json::to_value(first().judge(&settings(json!({"queue": 11}))).unwrap()).unwrap();
    assert_eq!(judgement["goals"][0]["missedBy"], json!({"millis": 2000.0}));
    assert_eq!(judgement["goals"][1]["isMet"], true);
}

#[test]
fn losing_tasks_lowering_the_load_or_an_endless_queue_passes_nothing() {
    let mut lesson = first();
    let shed = lesson.judge(&settings(json!({"queue": 0}))).unwrap();
    assert!(shed.goals.iter().all(|goal| goal.is_met) && !shed.passed);
    assert!(lesson.judge(&settings(json!({"tasks": 1}))).is_err());
    assert!(lesson.judge(&settings(json!({"queue": i32::MAX}))).is_err());
    assert!(!lesson.judge(&settings(json!({"queue": 30, "max": 30}))).unwrap().passed);
    let scenario = lesson.challenge.as_mut().unwrap().scenario.as_mut().unwrap();
    scenario.executors[0].rejection = Some(poolscope::scenario::Rejection::Discard);
    assert!(!lesson.judge(&settings(json!({"queue": 0}))).unwrap().passed);
}

#[test]
fn a_lesson_that_does_not_hold_is_refused_with_its_place() {
    let text = text_at("web/lessons/core-queue-max.yaml");
    let refusal = |from: &str, to: &str| {
        let text = text.replacen(from, to, 1);
        let problem = Lesson::read(&text).and_then(|it| it.sheet(Language::En)).unwrap_err();
        let problem = yaml::placed(problem, &text);
        assert!(problem.place.is_some());
        format!(
            "{} {}",
            problem.path,
            serde_json::to_value(&problem.fault).unwrap()["code"].as_str().unwrap()
        )
    };
    assert_eq!(refusal("lesson: 1", "lesson: 2"), "lesson lesson-version");
    assert_eq!(refusal("is: 6s", "is: 7s"), "figures.end-30.is figure-differs");
    assert_eq!(refusal("{waiting}", "{wating}"), "moments[0].text misspelt");
    assert_eq!(refusal("is: 10", "is: 2"), "question.choices not-one-right");
    assert_eq!(refusal("atMost: 4s", "atMost: 4"), "challenge.goals[0].atMost expected");
    assert_eq!(refusal("atMost: 4s", "atMost: 40s"), "challenge passed-at-once");
    assert_eq!(refusal("of: /endMs }", "of: /end }"), "figures.end.of no-such-place");
    assert_eq!(refusal("core: 2,", "core: 20,"), "scenario.executors.pool.max illegal");
    assert_eq!(refusal("\ncode:", "\nspeed: 0\ncode:"), "speed out-of-range");
    assert_eq!(refusal("at: 500ms", "at: 10001ms"), "moments[0].at run-is-over");
    let staged = |name: &str| refusal("at: 500ms", &format!("at: 500ms\n    executor: {name}"));
    assert_eq!(staged("poool"), "moments[0].executor misspelt");
    assert_eq!(staged("mails"), "moments[0].executor unknown-name");
}

#[test]
fn a_moment_may_be_at_the_last_instant_of_its_run_but_no_later() {
    let holds = |scenario: &str, at: &str| {
        let text = format!(
            "{{lesson: 1, id: a, title: A, moments: [{{at: {at}, text: B}}], scenario: {{{scenario}, \
             tasks: {{job: [block: 2s]}}, load: [{{task: job, to: io}}]}}}}"
        );
        Lesson::read(&text).unwrap().sheet(Language::En).map(drop).map_err(|it| it.fault.clone())
    };
    for (scenario, end, later) in [
        ("executors: {io: {core: 1}}", "2s", "2001ms"),
        ("executors: {io: {core: 1}}, until: 1s", "1s", "1001ms"),
        ("executors: {io: {core: 0, max: 1, keepAlive: 5s}}", "7s", "7001ms"),
    ] {
        assert_eq!(holds(scenario, end), Ok(()));
        assert_eq!(holds(scenario, later), Err(Fault::RunIsOver { end: end.to_owned() }));
    }
}

fn answer(name: &str, queue: u32) -> String {
    json!({"handIn": 1, "lesson": "core-queue-max", "name": name, "prediction": 1, "settings": {"queue": queue}, "explanation": "a, \"b\"\nc"}).to_string()
}

#[test]
fn a_class_is_marked_from_files_and_links_and_a_bad_answer_stops_nobody() {
    let link =
        |name, queue| format!("https://example.org/#answer={}", link::pack(&answer(name, queue)));
    let cut = link("Cut", 10);
    let links = format!("Bo wrote: <{}>\r\n\r\n{}\r\n", link("=Bo", 20), &cut[..cut.len() - 8]);
    let other = answer("Di", 10).replace("core-queue-max", "other");
    let sources =
        [("a", answer("아다", 10)), ("b", links), ("c", other), ("d", "hello".to_owned())];
    let marks =
        first().mark(&sources.map(|(name, text)| (name.to_owned(), text)), Language::En).unwrap();
    let passed: Vec<_> =
        marks.iter().map(|mark| mark.judgement.as_ref().map(|it| it.passed)).collect();
    assert_eq!(passed, [Some(true), Some(false), None, None, None]);
    assert_eq!(marks[2].problem.as_ref().unwrap().fault, Fault::DamagedLink);
    let csv = first().marks_as_csv(&marks, Language::En, |_| "why".to_owned());
    assert!(csv.contains("a,아다,right,passed,4s,10,0,queue = 10,\"a, \"\"b\"\"\nc\","), "{csv}");
    assert!(csv.contains("b:1,'=Bo,right,missed,20s,2,0,"), "{csv}");
}

#[test]
fn links_on_one_line_are_all_marked_and_name_their_lesson() {
    let link = |name| format!("https://example.org/#answer={}", link::pack(&answer(name, 10)));
    let sources = [("a", "hello".to_owned()), ("b", ["Al", "Bo", "Cy"].map(link).join("\t"))];
    let sources = sources.map(|(name, text)| (name.to_owned(), text));
    let marks = first().mark(&sources, Language::En).unwrap();
    assert_eq!(marks.iter().map(|it| &it.name).collect::<Vec<_>>(), ["", "Al", "Bo", "Cy"]);
    assert_eq!(HandIn::lesson_answered(&sources).as_deref(), Some("core-queue-max"));
    assert_eq!(HandIn::lesson_answered(&sources[..1]), None);
}

#[test]
fn a_platforms_export_may_mix_links_wrapped_links_and_pasted_files() {
    let link = |name| format!("https://example.org/#answer={}", link::pack(&answer(name, 10)));
    let mut wrapped = link("Cy");
    wrapped.insert_str(72, "\r\n> ");
    let text =
        format!("{}\nBo: {}\n{wrapped}\nRegards\n{}", link("Al"), answer("Bo", 10), link("Di"));
    let marks = first().mark(&[("a".to_owned(), text)], Language::En).unwrap();
    assert_eq!(marks.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Al", "Bo", "Cy", "Di"]);
}

#[test]
fn work_that_is_still_queued_when_the_run_is_cut_off_counts_as_lost() {
    let lesson = json!({
        "lesson": 1, "id": "a", "title": "A",
        "scenario": {"until": "1500ms", "executors": {"io": {"core": 1}},
            "tasks": {"mail": [{"block": "1s"}], "request": [{"submit": {"task": "mail", "to": "io"}}]},
            "load": [{"task": "request", "count": 4}]},
        "challenge": {"text": "B", "controls": {}, "goals": [{"label": "C", "of": "/endMs", "atMost": "9s"}]},
    });
    let judgement = Lesson::read(&lesson.to_string()).unwrap().judge(&Settings::new()).unwrap();
    assert_eq!((judgement.passed, judgement.lost.found.to_string().as_str()), (false, "3"));
}

#[test]
fn a_link_that_unpacks_to_too_much_is_refused() {
    let fault = link::unpack(&link::pack(&"a".repeat(5 << 20))).unwrap_err();
    assert!(matches!(fault, Fault::TooLarge { .. }));
}

#[test]
fn an_exercise_is_made_from_a_scenario_and_holds_no_solution() {
    let scenario = yaml::read("executors: {io: {core: 2}}\ntasks: {job: [block: 1s]}\nload: [{task: job, to: io, count: 34}]").unwrap();
    let offers = Offers::of(&scenario).unwrap();
    let propose = |solution: u32, goal: &str| {
        let proposal: Proposal = read_tree(&json!({
            "title": {"es": "Más hilos: [1]", "ko": "스레드"}, "text": "yes",
            "controls": {"core": {"label": "core", "sets": [offers.fields[0].path], "min": 1, "max": 40}},
            "goals": [{"label": "End", "of": offers.measures[0].path, "atMost": goal}], "solution": {"core": solution},
        }))
        .unwrap();
        proposal.exercise(scenario.clone())
    };
    assert_eq!(propose(17, "17s").unwrap_err().fault, Fault::PassedAtOnce);
    assert!(!propose(16, "2s").unwrap().1.passed);
    let (exercise, solved) = propose(17, "2s").unwrap();
    assert!(solved.passed && !exercise.to_yaml().contains("17"));
    assert_eq!(exercise.id.rsplit_once('-').unwrap().0, "exercise-más-hilos-1");
    assert_eq!(Lesson::read(&exercise.to_yaml()).unwrap(), exercise);
    assert!(exercise.judge(&Settings::from([("core".to_owned(), Whole(20))])).unwrap().passed);
}

#[test]
fn the_command_line_names_the_line_of_a_lessons_syntax_error() {
    let (status, _, error) = crate::command_line::poolscope(&["check", "-"], b"lesson: 1\nid: [a");
    assert_eq!(status, 1);
    assert!(error.contains(":2:"), "{error}");
}
