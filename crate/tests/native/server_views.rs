//! What the page is given to draw of servers and of what tasks share, and their controls.

use serde_json::{Value, json};

use crate::views::{END, Run, column};

fn served_by(executor: Value, steps: Value, count: u32) -> Run {
    Run::of(&json!({
        "cpus": 2,
        "executors": {"server": executor},
        "tasks": {"request": steps},
        "load": [{"task": "request", "to": "server", "count": count}],
    }))
}

fn send(run: &mut Run, command: Value) {
    run.playground.send(serde_json::from_value(command).unwrap()).unwrap();
}

fn set(run: &mut Run, setting: Value) {
    send(run, json!({"set": {"executor": "server", "setting": setting}}));
}

fn numbers(group: &Value) -> Value {
    column(&group["tasks"], "number")
}

fn codes(lines: &Value) -> Vec<&str> {
    lines.as_array().unwrap().iter().map(|line| line["what"]["code"].as_str().unwrap()).collect()
}

#[test]
fn each_virtual_thread_is_mounted_ready_or_parked() {
    let mut run = served_by(json!({"kind": "virtual"}), json!([{"cpu": "1s"}, {"block": "9s"}]), 7);
    let carried = &run.at(1500.0)["stage"]["carried"];
    assert_eq!(column(&carried["carriers"], "mounted"), json!(["server-3", "server-4"]));
    assert_eq!(carried["carriers"][0]["thread"]["name"], "ForkJoinPool-1-worker-1");
    assert_eq!(carried["carriers"][0]["thread"]["activity"], "computing");
    assert_eq!(numbers(&carried["ready"]), json!([5, 6, 7]));
    assert_eq!(numbers(&carried["parked"]), json!([1, 2]));
    let carried = &run.at(END)["stage"]["carried"];
    assert_eq!((&carried["ready"]["count"], &carried["parked"]["count"]), (&json!(0), &json!(0)));
}

#[test]
fn a_frame_of_many_virtual_threads_is_small() {
    let mut run = served_by(json!({"kind": "virtual"}), json!([{"block": "1s"}]), 30_000);
    let frame = run.at(500.0);
    assert_eq!(frame["stage"]["carried"]["parked"], json!({"count": 30_000, "tasks": []}));
    assert_eq!(frame["timeline"]["totalRows"], 2 + 20);
    assert!(frame.to_string().len() < 60_000);
}

#[test]
fn a_carrier_is_pinned_on_21_and_the_timeline_shows_it() {
    let steps = json!([{"synchronized": {"steps": [{"block": "1s"}]}}]);
    let mut run = served_by(json!({"kind": "virtual"}), steps, 5);
    assert_eq!(run.at(500.0)["stage"]["carried"]["parked"]["count"], 5);

    send(&mut run, json!({"tune": {"jdk": 21}}));
    let frame = run.at(1500.0);
    let carried = &frame["stage"]["carried"];
    assert_eq!(column(&carried["carriers"], "hold"), json!(["monitor", "monitor"]));
    assert_eq!((&carried["held"], &carried["stalled"]), (&json!(2), &json!(1)));
    let row = &frame["timeline"]["rows"][0];
    assert_eq!(row["name"], "ForkJoinPool-1-worker-1");
    let spans = json!([
        [0.0, 1000.0, "pinned", 1, false, null],
        [1000.0, 1500.0, "pinned", 3, false, null]
    ]);
    assert_eq!(row["spans"], spans);
}

#[test]
fn executors_that_share_carriers_count_only_their_own_threads() {
    let mut run = Run::of(&json!({
        "cpus": 1,
        "executors": {"a": {"kind": "virtual"}, "b": {"core": 2, "virtual": true}},
        "tasks": {"work": [{"cpu": "1s"}]},
        "load": [{"task": "work", "to": "a", "count": 2}, {"task": "work", "to": "b", "count": 3}],
    }));
    let lanes = &run.at(500.0)["lanes"];
    assert_eq!(numbers(&lanes[0]["carried"]["ready"]), json!([2]));
    assert_eq!(numbers(&lanes[1]["carried"]["ready"]), json!([3, 4]));
    assert_eq!(lanes[1]["carried"]["carriers"][0]["isLent"], true);
    assert_eq!(lanes[1]["carried"]["parked"]["count"], 0);
    assert_eq!(column(&lanes[1]["queue"], "number"), json!([5]));
}

#[test]
fn a_blocked_loop_stalls_only_its_own_tasks() {
    let mut run = served_by(json!({"kind": "event-loop"}), json!([{"await": "1s"}]), 6);
    let work = json!({"kind": "blocking", "lengthMs": 5000, "random": false, "api": "submit"});
    assert_eq!(
        numbers(&run.at(500.0)["stage"]["carried"]["carriers"][1]["parked"]),
        json!([2, 4, 6])
    );
    send(&mut run, json!({"submit": {"executor": "server", "work": work, "count": 1}}));
    let frame = run.at(2000.0);
    let carried = &frame["stage"]["carried"];
    assert_eq!(column(&carried["carriers"], "hold"), json!(["blocking", null]));
    assert_eq!(numbers(&carried["carriers"][0]["ready"]), json!([1, 3, 5]));
    assert_eq!(
        (&carried["stalled"], &frame["stage"]["totals"]["completed"]),
        (&json!(3), &json!(3))
    );
    let spans = frame["timeline"]["rows"][0]["spans"].as_array().unwrap();
    assert_eq!(spans.last().unwrap()[2], "pinned");
}

#[test]
fn a_long_computation_stalls_a_loop_but_nothing_stalls_bounded_elastic() {
    let mut run = served_by(json!({"kind": "event-loop", "threads": 1}), json!([{"cpu": "1s"}]), 3);
    assert_eq!(run.at(50.0)["stage"]["carried"]["stalled"], 0);
    assert_eq!(run.at(500.0)["stage"]["carried"]["stalled"], 2);

    let mut run =
        served_by(json!({"kind": "bounded-elastic", "max": 2}), json!([{"block": "1s"}]), 5);
    let carried = &run.at(500.0)["stage"]["carried"];
    assert_eq!(carried["held"], 0);
    assert_eq!(numbers(&carried["carriers"][0]["ready"]), json!([3, 5]));
}

#[test]
fn tomcats_controls_keep_its_other_defaults() {
    let mut run = served_by(json!({"kind": "tomcat"}), json!([{"block": "1s"}]), 30);
    set(&mut run, json!({"core": 4}));
    assert_eq!(run.at(1.0)["stage"]["settings"]["max"], 200);
    set(&mut run, json!({"maxConnections": 20}));
    set(&mut run, json!({"acceptCount": 3}));
    let stage = &run.at(1.0)["stage"];
    assert_eq!(
        [&stage["connections"], &stage["backlog"], &stage["totals"]["rejected"]],
        [20, 4, 6]
    );

    set(&mut run, json!({"maxConnections": i32::MAX}));
    send(&mut run, json!({"tune": {"virtualThreads": true}}));
    let stage = &run.at(1.0)["stage"];
    assert_eq!(stage["settings"]["kind"], "virtual");
    assert_eq!(
        (&stage["switchable"], &stage["carried"]["parked"]["count"]),
        (&json!(true), &json!(30))
    );
    send(&mut run, json!({"tune": {"virtualThreads": false}}));
    assert_eq!(run.at(1.0)["stage"]["settings"]["core"], 4);
}

#[test]
fn a_resource_shows_its_holders_and_its_line() {
    let mut run = Run::of(&json!({
        "executors": {"server": {"kind": "virtual"}},
        "resources": {"db": {"permits": 1, "timeout": "1500ms"}},
        "tasks": {"query": [{"use": {"resource": "db", "steps": [{"block": "1s"}]}}]},
        "load": [{"task": "query", "to": "server", "count": 5}],
    }));
    send(&mut run, json!({"tune": {"permits": ["db", 2]}}));
    let db = &run.at(500.0)["shared"]["resources"][0];
    assert_eq!(column(&db["holders"], "thread"), json!(["server-1", "server-2"]));
    assert_eq!(column(&db["waiters"], "thread"), json!(["server-3", "server-4", "server-5"]));
    assert_eq!(db["oldestWaitMs"], 500.0);
    assert_eq!(run.at(END)["shared"]["resources"][0]["timedOut"], 1);
    assert_eq!(
        served_by(json!({"core": 1}), json!([{"block": "1s"}]), 1).at(1.0)["shared"],
        Value::Null
    );
}

#[test]
fn an_open_breaker_counts_down_and_requests_are_charted_end_to_end() {
    let call = json!({"circuitBreaker": {"breaker": "api", "steps": [{"fail": "down"}]}});
    let mut run = Run::of(&json!({
        "breakers": {"api": {"slidingWindowSize": 4, "waitDurationInOpenState": "5s"}},
        "tasks": {"client": [{"retry": {"waitDuration": "100ms", "steps": [call]}}]},
        "load": [{"task": "client", "count": 2}, {"steps": [{"block": "9s"}]}],
        "slowdowns": [{"at": "1s", "until": "2s", "times": 2}],
    }));
    let frame = run.at(600.0);
    let breaker = &frame["shared"]["breakers"][0];
    assert_eq!((&breaker["state"], &breaker["openForMs"]), (&json!("open"), &json!(4500.0)));
    assert_eq!(breaker["latest"], json!(vec!["failed"; 4]));
    let latest = |field: &str| frame["requestSeries"][field].as_array().unwrap().last().cloned();
    let rates = ["submitted", "retried", "failed", "completed"].map(latest);
    assert_eq!(json!(rates), json!([3.0, 4.0, 2.0, 0.0]));
    assert_eq!(frame["requestSeries"]["upsets"], json!([[1000.0, 2000.0]]));
    assert_eq!(run.at(7000.0)["shared"]["breakers"][0]["openForMs"], 0.0);
}

#[test]
fn a_stream_shows_its_items_and_tells_few_of_them() {
    let stream = json!({
        "every": "10ms", "count": 5000, "onBackpressure": "buffer", "bufferSize": 3,
        "bufferOverflow": "drop-latest", "prefetch": 4, "steps": [{"block": "100ms"}],
    });
    let mut run = served_by(json!({"core": 1}), json!([{"stream": stream}]), 1);
    let frame = run.at(105.0);
    let stream = &frame["shared"]["streams"][0];
    assert_eq!(stream["prefetched"]["first"], json!([1, 2, 3]));
    assert_eq!(stream["buffer"]["first"], json!([4, 5, 6]));
    assert_eq!(
        [&stream["demand"], &stream["untilRequest"], &stream["totals"]["dropped"]],
        [0, 3, 3]
    );
    assert_eq!(
        codes(&frame["history"]),
        ["overflowed", "buffered", "received", "requested", "decided"]
    );

    run.viewport["task"] = json!(1);
    let story = &run.at(END)["story"];
    let told = codes(&story["lines"]);
    assert!(told.len() <= 180 && story["isAbridged"] == true);
    assert_eq!((told[0], told[told.len() - 1]), ("decided", "completed"));
}

#[test]
fn a_thread_local_outlives_its_request_on_a_pooled_thread() {
    let mut run = Run::of(&json!({
        "executors": {"io": {"core": 1}},
        "state": {"user": {"kind": "thread-local"}},
        "tasks": {"login": [{"set": "user"}], "guest": [{"read": "user"}, {"block": "1s"}]},
        "load": [{"task": "login", "to": "io"}, {"task": "guest", "to": "io", "at": "1s"}],
    }));
    let values = json!([{"thread": "io-1", "request": 0, "serving": null}]);
    assert_eq!(run.at(500.0)["shared"]["variables"][0]["values"], values);
    let user = &run.at(1500.0)["shared"]["variables"][0];
    assert_eq!((&user["values"][0]["serving"], &user["reads"]["foreign"]), (&json!(1), &json!(1)));
}

#[test]
fn the_sequence_tells_an_await_from_a_computation() {
    let offload = json!({"offload": {"to": "elastic", "steps": [{"block": "1s"}]}});
    let mut run = Run::of(&json!({
        "executors": {"server": {"kind": "event-loop"}, "elastic": {"kind": "bounded-elastic"}},
        "tasks": {"request": [{"cpu": "1s"}, offload, {"cpu": "1s"}]},
        "load": [{"task": "request", "to": "server"}],
    }));
    let frame = run.at(END);
    let spans = frame["request"]["rows"][0]["spans"].as_array().unwrap();
    let activities: Vec<&Value> = spans.iter().map(|span| &span[2]).collect();
    assert_eq!(activities, ["computing", "awaiting", "computing"]);
}

#[test]
fn requests_have_no_latency_while_none_completes() {
    let mut run = Run::of(&json!({
        "tasks": {"request": [{"block": "100ms"}]},
        "load": [{"task": "request", "clients": 1, "until": "9s"}],
        "slowdowns": [{"at": "2s", "until": "3s", "times": 50}],
    }));
    let mut p50_at = |ms| run.at(ms)["requestSeries"]["p50"].as_array().unwrap().last().cloned();
    assert_eq!(json!([p50_at(1500.0), p50_at(5000.0)]), json!([100.0, null]));
}

#[test]
fn a_subscribers_awaits_and_a_virtual_threads_end_are_not_told() {
    let stream = json!([{"stream": {"count": 2, "steps": [{"await": "1s"}]}}]);
    let frame = served_by(json!({"kind": "virtual"}), stream, 1).at(END);
    let told = ["completed", "received", "received", "requested", "decided"];
    assert_eq!(codes(&frame["history"]), told);
}

#[test]
fn the_timeline_of_a_long_run_has_virtual_threads_from_all_of_its_window() {
    let mut run = Run::of(&json!({
        "executors": {"server": {"kind": "virtual"}},
        "load": [{"to": "server", "rate": 50, "count": 5000, "steps": [{"block": "50ms"}]}],
    }));
    let timeline = &run.at(90_000.0)["timeline"];
    let last = timeline["rows"].as_array().unwrap().last().unwrap();
    assert!(timeline["totalRows"].as_u64() >= Some(15), "{timeline}");
    assert!(last["name"].as_str().unwrap().starts_with("server-"), "{timeline}");
}
