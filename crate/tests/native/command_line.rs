use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const BURST: &str =
    "executors: {io: {core: 2, max: 4, queue: 4}}\nload: [{to: io, count: 10, steps: [block: 2s]}]";

/// The exit status, standard output and standard error.
pub fn poolscope(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_poolscope"));
    command.args(arguments).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_summary_reads_as_sentences() {
    let (status, out, err) = poolscope(&["run", "-", "--tasks"], BURST.as_bytes());
    assert_eq!((status, err.as_str()), (0, ""));
    assert!(out.starts_with("Finished. The last task ended at 4 s."), "{out}");
    assert!(out.contains("10 submitted, 8 completed, 0 failed, 2 rejected"));
    assert!(out.contains("load[0]  io-4    0 ms       0 ms     2 s    completed"), "{out}");
}

#[test]
fn a_stuck_run_says_who_waits_for_whom_and_is_no_error() {
    let text = "executors: {io: {core: 1}}\ntasks: {a: [submit: {task: a, to: io, as: f}, get: {future: f}]}\nload: [{task: a, to: io}]";
    let (status, out, _) = poolscope(&["run", "-"], text.as_bytes());
    assert_eq!(status, 0);
    assert!(out.contains("io-1 waits for task 2 (a), which is queued in “io”"), "{out}");
}

#[test]
fn json_is_one_report_a_line_and_a_bad_file_does_not_stop_the_rest() {
    std::fs::write(format!("{}/burst.yaml", env!("CARGO_TARGET_TMPDIR")), BURST).unwrap();
    let (status, out, err) = poolscope(
        &["run", "burst.yaml", "-", "absent.yaml", "burst.yaml", "--json"],
        b"seed: 1\ncpu: 2",
    );
    let reports: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, reports.len(), reports[0].get("tasks")), (1, 2, None));
    assert!(
        err.starts_with("-:2:1: cpu: “cpu” is not known here. Did you mean “cpus”?\nabsent.yaml: "),
        "{err}"
    );
}

#[test]
fn a_file_saved_as_utf_16_gives_the_same_report() {
    let saved: Vec<u8> =
        format!("\u{feff}{BURST}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        poolscope(&["run", "-", "--json"], &saved),
        poolscope(&["run", "-", "--json"], BURST.as_bytes())
    );
}

#[test]
fn a_limit_and_a_wrong_flag_are_errors() {
    let endless = "executors: {io: {core: 1}}\ntasks: {a: [block: 9999h, submit: {task: a, to: io}]}\nload: [{task: a}]";
    let (status, out, err) = poolscope(&["run", "-", "--json"], endless.as_bytes());
    assert!(
        status == 1 && out.contains(r#""ended":"limit""#) && err.contains("after 200 years"),
        "{err}"
    );
    assert_eq!(poolscope(&["run", "--jason"], b"").0, 1);
}

#[test]
fn sweep_prints_a_table_and_names_the_smallest_pool() {
    let (status, out, err) = poolscope(&["sweep", "-", "--p99", "5s"], BURST.as_bytes());
    assert_eq!((status, err.as_str()), (0, ""));
    assert!(out.starts_with("Executor io. Goal: p99 under 5 s, with under 0.1% of"), "{out}");
    assert!(out.contains("tasks lost. It keeps a queue of 4.\n"), "{out}");
    assert!(out.contains("\n5        4 s   10%   misses the goal\n"), "{out}");
    assert!(out.contains("The smallest size that meets the goal is 6 threads."), "{out}");

    let (_, out, _) = poolscope(&["sweep", "-", "--p99", "1s"], BURST.as_bytes());
    assert!(out.contains("even if it never waits, its p99 is 2 s"), "{out}");
}

#[test]
fn a_sweep_is_the_same_on_any_number_of_threads() {
    let sweep = |jobs| {
        let flags = "sweep - --rate 80 --block exponential:_50ms --vary threads=3..8 \
            --vary queue=0,5,unbounded --tasks 2000 --json --jobs";
        let flags: Vec<_> = flags.split_whitespace().map(|it| it.replace('_', " ")).collect();
        let flags: Vec<&str> = flags.iter().map(String::as_str).chain([jobs]).collect();
        poolscope(&flags, BURST.as_bytes())
    };
    let alone = sweep("1");
    let sizing: Value = serde_json::from_str(&alone.1).expect(&alone.2);
    assert_eq!(sizing["cells"].as_array().unwrap().len(), 18);
    assert_eq!(sweep("5"), alone);
}

#[test]
fn a_refused_sweep_names_the_flag() {
    for (flag, value, start) in [
        ("--vary", "thread=1..4", "--vary thread: “thread” is not known here. Did you mean"),
        ("--lost", "0.1", "--lost: Expected a percentage"),
        ("--p99", "300", "--p99: Expected a number with a unit"),
        ("--block", "1s", "--rate: Give the number of tasks a second"),
    ] {
        let (status, out, err) = poolscope(&["sweep", "-", flag, value], BURST.as_bytes());
        assert!(status == 1 && out.is_empty() && err.starts_with(start), "{err}");
    }
}

#[test]
fn export_prints_a_program_or_says_what_stands_in_the_way() {
    let (status, out, err) = poolscope(&["export", "-", "--java"], BURST.as_bytes());
    assert_eq!((status, err.as_str()), (0, ""));
    assert!(out.contains("new LinkedBlockingQueue<>(4)"), "{out}");

    let slow = b"executors:\n  io: {core: 1, startCost: 1ms}";
    let (status, out, err) = poolscope(&["export", "-", "--java"], slow);
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(err.starts_with("-:2:"), "{err}");
    assert!(err.contains("executors.io.startCost: “startCost” cannot be exported"), "{err}");
}

#[test]
fn compare_gives_a_conclusion_and_a_table_or_json() {
    let slow = BURST.replace("count: 10", "count: 400");
    let (status, out, _) = poolscope(&["compare", "-", "--models"], slow.as_bytes());
    assert_eq!(status, 0);
    let served = "Virtual threads served 200 requests a second, and Tomcat’s threads only 100.";
    assert!(out.contains(served) && out.contains("Latency, p99"), "{out}");

    std::fs::write(format!("{}/slow.yaml", env!("CARGO_TARGET_TMPDIR")), slow).unwrap();
    let (_, out, _) = poolscope(&["compare", "-", "slow.yaml", "--json"], BURST.as_bytes());
    let comparison: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(comparison["fairness"], "other-arrivals");
    assert_eq!(comparison["variants"][1]["requests"]["rejected"], 392);

    let (status, out, err) = poolscope(&["compare", "slow.yaml"], b"");
    assert!(status == 1 && out.is_empty() && err.contains("two or more files"), "{err}");
}

#[test]
fn a_run_prints_as_csv_or_as_a_trace() {
    for (flag, start) in [
        ("--csv", "number,task,"),
        ("--csv=series", "executor,atMs,"),
        ("--trace", "{\"traceEvents\":"),
    ] {
        let (status, out, _) = poolscope(&["run", flag, "-"], BURST.as_bytes());
        assert!(status == 0 && out.starts_with(start), "{out}");
    }
    let (status, out, err) = poolscope(&["run", "a.yaml", "b.yaml", "--csv"], b"");
    assert!(status == 1 && out.is_empty() && err.contains("one scenario"), "{err}");
}

#[test]
fn the_summary_gives_advice_but_names_an_unbounded_queue_only_after_a_backlog() {
    let summary = |count: u32| {
        let steps =
            "[submit: {to: io, as: f, steps: [block: 200ms]}, get: {future: f, timeout: 1s}]";
        let text =
            format!("executors: {{io: {{core: 1}}}}\nload: [{{count: {count}, steps: {steps}}}]");
        poolscope(&["run", "-"], text.as_bytes()).1
    };
    assert!(summary(2).contains("timeout of 1 s, at 200 ms a task on 1 thread"));
    assert!(!summary(2).contains("has no limit") && summary(20).contains("has no limit"));
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    for text in [r#"executors: {"\e[2J": {core: 1}}"#, r#"executors: {"\e[2J": {core: -1}}"#] {
        let (_, out, err) = poolscope(&["run", "-"], text.as_bytes());
        assert!((out + &err).contains("\u{fffd}[2J"));
    }
}

#[test]
fn a_comment_in_an_older_encoding_changes_nothing() {
    let latin1 = [b"# a\xf1o\n", BURST.as_bytes()].concat();
    assert_eq!(poolscope(&["run", "-"], &latin1), poolscope(&["run", "-"], BURST.as_bytes()));
}

#[test]
fn a_setting_that_is_varied_twice_or_a_negative_rate_is_refused_by_its_flag() {
    for flags in [&["--vary", "threads=1..2", "--vary", "threads=3..4"][..], &["--rate", "-5"]] {
        let (status, _, err) = poolscope(&[&["sweep", "-"], flags].concat(), BURST.as_bytes());
        assert!(status == 1 && err.starts_with(&format!("{}: ", flags[0])), "{err}");
    }
}
