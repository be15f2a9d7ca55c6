use poolscope::playground::{Draft, Playground, Viewport};
use poolscope::report::Clock;
use poolscope::time::Duration;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::arbitrary::{scenario, seeded};
use crate::support::{self, column};

pub struct Page {
    pub playground: Playground,
    viewport: Viewport,
}

impl Page {
    pub fn on(clock: Clock, has_shared_memory: bool) -> Self {
        let viewport = json!({
            "threads": 256, "queued": 10, "history": 50, "timeline": {"firstRow": 0, "rows": 9},
            "console": 9, "followsRequest": true, "request": 0,
        });
        let playground = Playground::new(Draft::default(), clock, has_shared_memory).unwrap();
        Self { playground, viewport: serde_json::from_value(viewport).unwrap() }
    }

    pub fn simulated() -> Self {
        Self::on(Clock::Simulated, true)
    }

    pub fn send(&mut self, command: Value) -> Value {
        self.playground.send(serde_json::from_value(command).unwrap()).unwrap();
        self.after(0)
    }

    pub fn after(&mut self, millis: u64) -> Value {
        serde_json::to_value(self.playground.frame(Duration::from_millis(millis), &self.viewport))
            .unwrap()
    }

    pub fn play_to(&mut self, millis: f64) -> Value {
        loop {
            let frame = self.after(20);
            if frame["transport"]["nowMs"].as_f64().unwrap() >= millis
                || frame["transport"]["moving"] == false
            {
                return frame;
            }
        }
    }

    pub fn submit(&mut self, count: u32, timeout_ms: Option<f64>) -> Value {
        self.send(json!({"submit": {"executor": "io", "work": work(timeout_ms), "count": count}}))
    }

    fn set(&mut self, setting: Value) -> Value {
        self.send(json!({"set": {"executor": "io", "setting": setting}}));
        self.after(20)
    }

    fn report(&self) -> Value {
        support::simulate(&self.playground.draft().scenario)
    }
}

fn work(timeout_ms: Option<f64>) -> Value {
    json!({"kind": "blocking", "lengthMs": 2000, "random": false, "api": "submit", "timeoutMs": timeout_ms})
}

#[test]
fn a_burst_shows_its_decisions_one_after_another_while_time_stands_still() {
    let mut page = Page::simulated();
    assert_eq!(page.after(0)["transport"]["phase"], "empty");
    let mut frame = page.submit(10, None);
    let mut verdicts = Vec::new();
    while !frame["transport"]["walk"].is_null() {
        assert_eq!(frame["transport"]["nowMs"], 0.0);
        if frame["transport"]["walk"]["shown"] == verdicts.len() + 1 {
            verdicts.push(frame["sentence"]["what"]["verdict"].as_str().unwrap().to_owned());
        }
        frame = page.after(16);
    }
    let expected =
        [["core-thread"; 2], ["queued"; 2], ["queued"; 2], ["extra-thread"; 2], ["rejected"; 2]];
    assert_eq!(verdicts, expected.concat());

    let end = page.play_to(f64::MAX);
    assert_eq!(
        [&end["transport"]["phase"], &end["transport"]["nowMs"]],
        [&json!("finished"), &json!(9000.0)]
    );
    assert_eq!(
        end["stage"]["readout"],
        json!({"poolSize": 2, "activeCount": 0, "queueSize": 0, "completedTaskCount": 8, "largestPoolSize": 4})
    );
    assert_eq!(
        end["timeline"]["rows"][0]["spans"][1],
        json!([2000.0, 4000.0, "blocking", 3, false, null])
    );
    let peak = |name: &str| {
        end["series"][name].as_array().unwrap().iter().filter_map(Value::as_f64).fold(0.0, f64::max)
    };
    assert_eq!(
        ["threads", "queued", "completed", "rejected", "p99"].map(peak),
        [4.0, 4.0, 4.0, 2.0, 4000.0]
    );
}

#[test]
fn during_a_run_controls_are_the_jdks_setters_and_reset_keeps_what_they_led_to() {
    let mut page = Page::simulated();
    page.submit(6, None);
    page.play_to(500.0);
    let too_many = json!({"set": {"executor": "io", "setting": {"core": 9}}});
    let refusal = page.playground.send(serde_json::from_value(too_many).unwrap()).unwrap_err();
    assert!(
        refusal.to_string().contains("corePoolSize must be less than or equal to maximumPoolSize")
    );
    let frame = page.set(json!({"core": 4}));
    assert_eq!(frame["stage"]["readout"]["poolSize"], 4);
    assert!(frame["transport"]["nowMs"].as_f64().unwrap() > 500.0);

    let frame = page.send(json!("reset"));
    assert_eq!(
        [&frame["transport"]["phase"], &frame["stage"]["settings"]["core"]],
        [&json!("ready"), &json!(4)]
    );
    assert_eq!(page.playground.draft().scenario.load.len(), 1);
}

#[test]
fn a_setting_with_no_setter_reruns_and_can_be_undone() {
    let mut page = Page::simulated();
    page.submit(10, None);
    page.play_to(500.0);
    assert_eq!(page.set(json!({"queue": 6}))["transport"]["nowMs"], 0.0);
    assert_eq!(page.play_to(500.0)["stage"]["totals"]["rejected"], 0);
    page.send(json!("undo"));
    assert_eq!(page.play_to(500.0)["stage"]["totals"]["rejected"], 2);
}

#[test]
fn a_click_after_reset_replaces_earlier_clicks_but_not_what_was_written() {
    let mut page = Page::simulated();
    page.send(json!({"open": json!({"executors": {"io": {"core": 1}}, "load": [{"at": "9s", "steps": []}]}).to_string()}));
    page.submit(3, None);
    page.send(json!("reset"));
    page.submit(1, None);
    assert_eq!(page.report()["tasks"].as_array().unwrap().len(), 2);
}

#[test]
fn a_click_after_seeking_back_keeps_the_later_ones() {
    let mut page = Page::simulated();
    page.submit(1, None);
    page.play_to(1000.0);
    page.submit(1, None);
    page.send(json!({"seek": {"atMs": 0}}));
    page.submit(1, None);
    assert_eq!(page.report()["executors"]["io"]["submitted"], 3);
}

#[test]
fn a_setter_leaves_a_paused_run_paused_and_reset_leaves_the_draws_alone() {
    let mut page = Page::simulated();
    page.submit(1, None);
    page.play_to(500.0);
    page.send(json!("pause"));
    let frame = page.set(json!({"core": 3}));
    assert_eq!(
        [&frame["transport"]["phase"], &frame["stage"]["settings"]["core"]],
        [&json!("paused"), &json!(3)]
    );

    let mut random = work(None);
    random["random"] = json!(true);
    page.send(json!({"submit": {"executor": "io", "work": random, "count": 1}}));
    let latency = page.report()["executors"]["io"]["latencyMs"].clone();
    page.send(json!("reset"));
    assert_eq!(page.report()["executors"]["io"]["latencyMs"], latency);
}

#[test]
fn the_charts_of_a_finished_run_have_its_last_task() {
    let mut page = Page::simulated();
    page.submit(1, None);
    let series = &page.play_to(f64::MAX)["series"];
    assert_eq!(
        ["completed", "p50"].map(|name| series[name].as_array().unwrap().last().unwrap()),
        [1.0, 2000.0]
    );
}

#[test]
fn the_common_pool_can_be_resized_though_nobody_declared_it() {
    let mut page = Page::simulated();
    let load = json!([{"steps": [{"supplyAsync": {"count": 6, "steps": [{"block": "1s"}]}}]}]);
    page.send(json!({"open": json!({"load": load}).to_string()}));
    page.send(json!({"set": {"executor": "commonPool", "setting": {"core": 6}}}));
    assert_eq!(
        column(&page.report(), "load[0][0]", "thread")[5],
        "ForkJoinPool.commonPool-worker-6"
    );
}

#[test]
fn a_story_tells_the_future_and_the_task_apart() {
    let mut page = Page::simulated();
    page.submit(1, Some(500.0));
    page.viewport.task = Some(1);
    let frame = page.play_to(1000.0);
    assert_eq!(
        [&frame["story"]["future"], &frame["story"]["wasted"]],
        [&json!("pending"), &json!(true)]
    );
    assert_eq!(frame["timeline"]["rows"][0]["spans"][1][4], true);

    page.send(json!({"cancel": {"task": 1, "interrupt": false}}));
    let story = &page.play_to(f64::MAX)["story"];
    assert_eq!([&story["future"], &story["outcome"]], ["cancelled", "completed"]);
}

#[test]
fn a_steady_load_lasts_until_it_is_stopped() {
    let mut page = Page::simulated();
    let steady =
        |rate: u32| json!({"steady": {"executor": "io", "work": work(None), "rate": rate}});
    page.send(steady(1));
    assert_eq!(page.play_to(2500.0)["transport"]["steadyRate"], 1.0);
    assert_eq!(page.send(steady(0))["transport"]["steadyRate"], Value::Null);
    assert_eq!(column(&page.report(), "load[0]", "submittedMs"), json!([0, 1000, 2000]));
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut page = Page::simulated();
    let before = page.submit(2, None);
    for command in [
        json!({"open": "{\"cpus\": 0}"}),
        json!({"set": {"executor": "io", "setting": {"threadName": "x"}}}),
    ] {
        assert!(page.playground.send(serde_json::from_value(command).unwrap()).is_err());
        assert_eq!(page.after(0), before);
    }
}

#[test]
fn a_simulation_is_never_called_real() {
    let clock = |frame: Value| json!([frame["transport"]["clock"], frame["transport"]["fallback"]]);
    assert_eq!(
        clock(Page::on(Clock::Live, false).after(0)),
        json!(["simulated", "no-shared-memory"])
    );
    let mut page = Page::on(Clock::Live, true);
    page.set(json!({"preset": "cached"}));
    assert_eq!(clock(page.submit(256, None)), json!(["live", null]));
    assert_eq!(clock(page.submit(1, None)), json!(["simulated", "too-many-threads"]));
    assert_eq!(page.playground.live_order(), None);
}

#[test]
fn a_long_run_is_sought_through_checkpoints_and_its_frames_stay_small() {
    let mut page = Page::simulated();
    let load = json!({"to": "io", "rate": 4100, "count": 100_000, "steps": [{"block": "50ms"}]});
    page.send(
        json!({"open": json!({"executors": {"io": {"core": 200}}, "load": [load]}).to_string()}),
    );
    page.viewport.task = Some(30_000);
    let direct = page.send(json!({"seek": {"atMs": 10_000}}));
    page.send(json!({"seek": {"atMs": 24_000}}));
    let back = page.send(json!({"seek": {"atMs": 10_000}}));
    assert_eq!(
        [&back["stage"], &back["story"], &back["history"]],
        [&direct["stage"], &direct["story"], &direct["history"]]
    );
    assert_eq!(back["story"]["outcome"], "completed");
    assert!(back.to_string().len() < 100_000);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn stepping_back_retraces_stepping_forward(json in scenario()) {
        let mut page = Page::simulated();
        page.send(json!({"open": json.to_string()}));
        let mut frames: Vec<Value> = Vec::new();
        while frames.len() < 25 {
            let frame = page.send(json!("stepForward"));
            if frame["sentence"].is_null() || frames.last().is_some_and(|last| last["sentence"] == frame["sentence"]) {
                page.send(json!("reset"));
                frames.iter().for_each(|_| drop(page.send(json!("stepForward"))));
                break;
            }
            frames.push(frame);
        }
        for frame in frames.iter().rev().skip(1) {
            prop_assert_eq!(&page.send(json!("stepBack")), frame);
        }
    }

    #[test]
    fn what_was_played_is_what_the_scenario_replays(clicks in prop::collection::vec((0..7usize, 1..6u32, 0..1500u64), 1..12)) {
        let mut page = Page::simulated();
        for (button, size, pause) in clicks {
            match button {
                0 => page.submit(size, None),
                1 => page.submit(size, Some(900.0)),
                2 => page.set(json!({"core": size.min(4)})),
                3 => page.set(json!({"queue": size})),
                4 => page.send(json!({"cancel": {"task": size, "interrupt": true}})),
                5 => page.send(json!({"seek": {"atMs": pause}})),
                _ => page.send(json!("reset")),
            };
            page.after(pause);
        }
        page.send(json!("play"));
        let (shown, report) = (page.play_to(f64::MAX), page.report());
        for (field, total) in shown["stage"]["totals"].as_object().unwrap() {
            prop_assert_eq!(total, &report["executors"]["io"][field]);
        }
    }
}

#[test]
fn play_stops_once_at_the_first_event_of_the_chosen_kind() {
    for (milestone, verdict, task) in
        [("queued", "queued", 3), ("extra-thread", "extra-thread", 7), ("rejection", "rejected", 9)]
    {
        let mut page = Page::simulated();
        page.send(json!({"stopAt": milestone}));
        page.submit(10, None);
        let stop = page.play_to(f64::MAX);
        assert_eq!(stop["transport"]["stoppedAt"], milestone);
        assert_eq!(stop["sentence"]["what"]["verdict"], verdict);
        assert_eq!(stop["stage"]["totals"]["submitted"], task);
        page.send(json!("play"));
        let end = &page.play_to(f64::MAX)["transport"];
        assert_eq!([&end["phase"], &end["stoppedAt"]], [&json!("finished"), &Value::Null]);
    }
    let mut page = Page::simulated();
    page.send(json!({"stopAt": "timeout"}));
    page.submit(1, Some(500.0));
    let stop = &page.play_to(f64::MAX)["transport"];
    assert_eq!([&stop["stoppedAt"], &stop["nowMs"]], [&json!("timeout"), &json!(500.0)]);
}

#[test]
fn a_changed_setting_keeps_a_long_run_at_its_instant_or_at_its_end() {
    let mut page = Page::simulated();
    let scenario = json!({"executors": {"io": {"core": 1, "queue": 0}},
        "load": [{"to": "io", "steps": [{"block": "2500us"}], "rate": 1000, "count": 300_000}]});
    page.send(json!({"open": scenario.to_string()}));
    page.play_to(f64::MAX);
    assert_eq!(page.send(json!({"seek": {"atMs": 1e9}}))["transport"]["answersAtOnce"], true);

    let partial = page.send(json!({"set": {"executor": "io", "setting": {"core": 2}}}));
    assert_eq!(partial["transport"]["isSeeking"], true);
    assert!(partial["stage"]["totals"]["rejected"].as_u64().unwrap() > 0);
    page.set(json!({"core": 3}));
    let end = page.play_to(f64::MAX);
    assert_eq!(end["transport"]["phase"], "finished");
    assert_eq!(
        [&end["stage"]["totals"]["completed"], &end["stage"]["totals"]["rejected"]],
        [300_000, 0]
    );

    page.send(json!({"seek": {"atMs": 5000}}));
    let transport = &page.set(json!({"queue": 1}))["transport"];
    assert_eq!([&transport["phase"], &transport["nowMs"]], [&json!("paused"), &json!(5000.0)]);
}

#[test]
fn a_chart_ends_with_what_the_stage_shows() {
    let mut page = Page::simulated();
    let scenario = json!({"executors": {"io": {"core": 3, "keepAlive": "3s", "allowCoreTimeout": true}},
        "load": [{"to": "io", "steps": [{"block": "1s"}], "count": 3}]});
    page.send(json!({"open": scenario.to_string()}));
    let end = page.send(json!({"seek": {"atMs": 4000}}));
    assert_eq!(end["stage"]["readout"]["poolSize"], 0);
    assert_eq!(end["series"]["threads"].as_array().unwrap().last().unwrap().as_f64(), Some(0.0));
}
