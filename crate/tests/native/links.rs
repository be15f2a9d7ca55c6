use poolscope::link;
use poolscope::report::Clock;
use poolscope::scenario::Fault;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::playground::Page;
use crate::support::arbitrary::{scenario, seeded};

fn link_to(page: &mut Page) -> Value {
    let transport = &page.after(0)["transport"];
    let has_begun = transport["phase"] != "ready" && transport["phase"] != "empty";
    json!({"follow": {
        "scenario": page.playground.link(),
        "clicks": page.playground.draft().clicks().len(),
        "clock": transport["clock"],
        "atMs": has_begun.then_some(&transport["nowMs"]),
        "beat": transport["beat"],
    }})
}

fn refusal(page: &mut Page, packed: &str) -> Fault {
    let command = json!({"follow": {"scenario": packed, "clicks": 0}});
    page.playground.send(serde_json::from_value(command).unwrap()).unwrap_err().fault.clone()
}

fn follow(link: Value) -> (Page, Value) {
    let mut page = Page::on(Clock::Live, true);
    page.send(link);
    page.send(json!("forgetUndo"));
    let frame = page.play_to(f64::MAX);
    (page, frame)
}

#[test]
fn a_link_opens_at_the_very_decision_that_was_on_show() {
    let mut page = Page::simulated();
    page.submit(10, None);
    for _ in 0..6 {
        page.send(json!("stepForward"));
    }
    let (mut other, frame) = follow(link_to(&mut page));
    assert_eq!(frame["sentence"]["what"]["verdict"], "extra-thread");
    assert_eq!(frame["stage"], page.after(0)["stage"]);
    assert_eq!(
        [&frame["transport"]["phase"], &frame["transport"]["canUndo"]],
        [&json!("paused"), &json!(false)]
    );
    // The burst is still a click, which new work replaces after Reset.
    other.send(json!("reset"));
    other.submit(1, None);
    assert_eq!(other.playground.draft().scenario.load.len(), 1);
}

#[test]
fn a_live_run_is_replayed_in_the_simulator_and_starts_no_threads() {
    let mut page = Page::simulated();
    page.submit(10, None);
    let mut link = link_to(&mut page);
    link["follow"]["clock"] = json!("live");
    link["follow"]["atMs"] = Value::Null;
    let (at_rest, frame) = follow(link.clone());
    assert_eq!([&frame["transport"]["clock"], &frame["transport"]["phase"]], ["live", "ready"]);
    assert_eq!(at_rest.playground.live_order(), None);

    (link["follow"]["atMs"], link["follow"]["beat"]) = (json!(2500), Value::Null);
    let (mut replay, frame) = follow(link);
    assert_eq!(frame["transport"]["clock"], "simulated");
    assert_eq!(frame["transport"]["replaysLiveRun"], true);
    assert_eq!(frame["stage"]["readout"]["completedTaskCount"], 4);
    assert_eq!(replay.playground.live_order(), None);
    assert_eq!(replay.send(json!({"clock": "live"}))["transport"]["replaysLiveRun"], false);
}

#[test]
fn a_distant_instant_is_reached_over_many_frames_unless_a_command_comes_first() {
    let long = json!({"version": 1, "executors": {"io": {"core": 8}}, "tasks": {"a": [{"block": "1ms"}]},
        "load": [{"task": "a", "to": "io", "rate": 1000, "count": 200_000}]});
    let packed = link::pack(&long.to_string());
    let link = json!({"follow": {"scenario": packed, "clicks": 0, "atMs": 150_000}});
    assert_eq!(follow(link.clone()).1["transport"]["nowMs"], 150_000.0);

    let mut page = Page::simulated();
    assert_eq!(page.send(link)["transport"]["isSeeking"], true);
    let transport = &page.send(json!({"seek": {"atMs": 5}}))["transport"];
    assert_eq!([&transport["isSeeking"], &transport["nowMs"]], [&json!(false), &json!(5.0)]);
}

#[test]
fn a_link_that_is_cut_short_or_mistyped_is_refused_and_changes_nothing() {
    let mut page = Page::simulated();
    page.submit(10, None);
    let packed = page.playground.link();
    for at in 0..packed.len() {
        assert_eq!(refusal(&mut page, &packed[..at]), Fault::DamagedLink, "cut at {at}");
    }
    let middle = packed.len() / 2;
    let slip = if &packed[middle..=middle] == "A" { "B" } else { "A" };
    let mistyped = format!("{}{slip}{}", &packed[..middle], &packed[middle + 1..]);
    assert_eq!(refusal(&mut page, &mistyped), Fault::DamagedLink);
    let bomb = link::pack(&" ".repeat(poolscope::limits::SCENARIO_BYTES + 1));
    assert!(matches!(refusal(&mut page, &bomb), Fault::TooLarge { .. }));
    assert_eq!(page.playground.link(), packed);
    let mailed = format!("{}\r\n{}).", &packed[..middle], &packed[middle..]);
    assert_eq!(link::unpack(&mailed), link::unpack(&packed));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_link_restores_any_step_of_any_run(scenario in scenario(), steps in 0..40) {
        let mut page = Page::simulated();
        page.send(json!({"open": scenario.to_string()}));
        for _ in 0..steps {
            page.send(json!("stepForward"));
        }
        let (shown, (_, frame)) = (page.play_to(f64::MAX), follow(link_to(&mut page)));
        for part in ["stage", "sentence", "history"] {
            prop_assert_eq!(&frame[part], &shown[part]);
        }
        prop_assert_eq!(&frame["transport"]["nowMs"], &shown["transport"]["nowMs"]);
    }
}
