//! Mutates the import cases at random, and looks for a panic or a hang.
//!
//! `scripts/fuzz` runs these for minutes. A failure saves its input under `target/tmp`.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::imports::{Case, cases, samples};

const QUICK_RUNS: u64 = 3000;
/// Far beyond what the limit on steps allows, even on a busy machine.
const HANG: Duration = Duration::from_secs(120);

const FRAGMENTS: &str = "( ) { } [ ] < > </ /> <!-- --> <![CDATA[ ; , . : = - -> ?: ?. ? :: @ \" \"\"\" ' “ \\ \\u ${ #{ $ % %02d \
    /* */ // # #--- --- ``` &a *a <<: ! | 0 -1 1e999 2147483648 9223372036854775807 P1D PT-1.5S 1d é 😀 \u{a0} null this super \
    new class enum object fun val if else when switch case for while return throw static extends @Bean apply Long.MAX_VALUE";

fn mutated(random: &mut TestRng, text: &str, corpus: &[&str], fragments: &[&str]) -> String {
    let mut below = |bound: usize| random.next_u32() as usize % bound.max(1);
    let mut text = text.to_owned();
    for _ in 0..1 << below(4) {
        let other = corpus[below(corpus.len())];
        let mut span = |text: &str| {
            let (start, length) = (below(text.len() + 1), below(1 << 8) >> below(8));
            // Half of the time at a word's edge, so that more of the result still parses.
            let is_edge = |it: char| !it.is_alphanumeric();
            let by_word = below(2) == 0;
            let snap = |at: usize| {
                let at = text.floor_char_boundary(at);
                if by_word {
                    text[at..].find(is_edge).map_or(text.len(), |more| at + more)
                } else {
                    at
                }
            };
            snap(start)..snap(start + length)
        };
        let (here, there) = (span(&text), span(other));
        match below(7) {
            0 => text.replace_range(here, ""),
            1 => text.replace_range(here, &other[there]),
            2 => text.insert_str(here.start, &other[there]),
            3 if below(8) == 0 => {
                text.insert_str(here.start, &text[here.clone()].repeat(below(400)))
            }
            4 => text.insert(here.start, ['\n', ' ', '\t', '\r'][below(4)]),
            5 => text.replace_range(here, fragments[below(fragments.len())]),
            _ => text.insert_str(here.start, fragments[below(fragments.len())]),
        }
    }
    text
}

/// Mutates the files with one of these endings. With none, all of them, and takes their names away.
fn fuzz(parser: &str, endings: &'static [&'static str]) {
    let setting = |name| std::env::var(name).ok().map(|it| it.parse::<u64>().expect("a number"));
    let (seconds, seed) = (setting("FUZZ_SECONDS"), setting("FUZZ_SEED").unwrap_or(1));
    // First, since a stack overflow ends the process and saves nothing.
    println!("{parser}: seed {seed}");
    let mut all: Vec<Case> = cases().into_iter().map(|it| it.1).collect();
    all.extend(samples().iter().map(|(name, text, _)| Case::of(name, text)));
    let is_target = |name: &str| endings.is_empty() || endings.iter().any(|it| name.ends_with(it));
    let files = || all.iter().flat_map(|case| case.files.iter().map(move |file| (case, file)));
    let targets: Vec<_> = files().filter(|(_, (name, _))| is_target(name)).collect();
    let corpus: Vec<&str> = targets.iter().map(|(_, (_, text))| text.as_str()).collect();
    let fragments: Vec<&str> = FRAGMENTS.split(' ').collect();
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));

    let ((ask, asked), (answer, answered)) = (channel::<Case>(), channel());
    // As small a stack as the Wasm module has.
    let worker = std::thread::Builder::new().stack_size(1 << 20);
    worker
        .spawn(move || {
            asked.iter().try_for_each(|case| answer.send(case.import().scenario.is_some()))
        })
        .unwrap();
    let (start, mut runs, mut accepted) = (Instant::now(), 0, 0);
    while seconds.map_or(runs < QUICK_RUNS, |it| start.elapsed().as_secs() < it) {
        let (case, (name, text)) = targets[random.next_u32() as usize % targets.len()];
        let (mut case, text) = (case.clone(), mutated(&mut random, text, &corpus, &fragments));
        if endings.is_empty() {
            case.files.shift_remove(name);
        }
        case.files.insert(if endings.is_empty() { String::new() } else { name.clone() }, text);
        ask.send(case.clone()).unwrap();
        match answered.recv_timeout(HANG) {
            Ok(has_scenario) => (runs, accepted) = (runs + 1, accepted + u64::from(has_scenario)),
            Err(error) => {
                let path = format!("{}/fuzz-{parser}.json", env!("CARGO_TARGET_TMPDIR"));
                std::fs::write(&path, serde_json::to_string(&case.files).unwrap()).unwrap();
                panic!(
                    "a {} in run {runs}: {path}",
                    if error == RecvTimeoutError::Timeout { "hang" } else { "panic" }
                );
            }
        }
    }
    println!("{parser}: {runs} runs, of which {accepted} gave a scenario");
    assert!(accepted > runs / 20, "too few inputs get past the parser");
}

#[test]
fn properties() {
    fuzz("properties", &[".properties", ".env"]);
}

#[test]
fn yaml() {
    fuzz("yaml", &[".yml", ".yaml"]);
}

#[test]
fn xml() {
    fuzz("xml", &[".xml"]);
}

#[test]
fn java() {
    fuzz("java", &[".java"]);
}

#[test]
fn kotlin() {
    fuzz("kotlin", &[".kt"]);
}

#[test]
fn pasted() {
    fuzz("pasted", &[]);
}
