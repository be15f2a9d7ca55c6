//! `wasm-pack test`: the live clock on real Web Workers that share this test's memory.
#![cfg(target_arch = "wasm32")]

#[path = "../../tests/support/mod.rs"]
mod support;

use std::sync::{Arc, Mutex, mpsc};

use js_sys::{Array, Promise};
use serde_json::{Value, json};
use support::gated::{finish, prepare, simulated_as_live};
use support::recorded::{cases, differences};
use support::{column, io};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Blob, BlobPropertyBag, Url, Worker, WorkerOptions, WorkerType};

// Only a Worker may block.
wasm_bindgen_test_configure!(run_in_dedicated_worker);

/// More than any of these scenarios has seats.
const WORKERS: usize = 20;

type Job = Box<dyn FnOnce() + Send>;

static JOBS: Mutex<Option<mpsc::Receiver<Job>>> = Mutex::new(None);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static THIS_SCRIPT: String;
}

#[wasm_bindgen]
pub fn take_jobs() {
    let next = || JOBS.lock().unwrap().as_ref().unwrap().recv();
    while let Ok(job) = next() {
        job();
    }
}

/// Returns where to send jobs for them. The Workers must be kept, or they may be collected.
async fn start_workers() -> (mpsc::Sender<Job>, Vec<Worker>) {
    let (sender, receiver) = mpsc::channel();
    *JOBS.lock().unwrap() = Some(receiver);
    let source = format!(
        "import {{ initSync, take_jobs }} from {:?};
         onmessage = ({{ data: [module, memory] }}) => {{ initSync({{ module, memory }}); postMessage(0); take_jobs(); }};",
        THIS_SCRIPT.with(String::clone),
    );
    let (script, options) = (BlobPropertyBag::new(), WorkerOptions::new());
    script.set_type("text/javascript");
    options.set_type(WorkerType::Module);
    let blob =
        Blob::new_with_str_sequence_and_options(&Array::of1(&source.into()), &script).unwrap();
    let address = Url::create_object_url_with_blob(&blob).unwrap();
    let mut workers = Vec::new();
    for _ in 0..WORKERS {
        let worker = Worker::new_with_options(&address, &options).unwrap();
        worker.post_message(&Array::of2(&wasm_bindgen::module(), &wasm_bindgen::memory())).unwrap();
        let started = Promise::new(&mut |started, failed| {
            worker.set_onmessage(Some(&started));
            worker.set_onerror(Some(&failed));
        });
        JsFuture::from(started).await.unwrap();
        workers.push(worker);
    }
    (sender, workers)
}

fn on_workers(jobs: &mpsc::Sender<Job>, json: &Value, gated: bool) -> Value {
    let (live, wish) = prepare(json, gated);
    finish(&live, &wish, |seat| {
        assert!(seat < WORKERS);
        let live = Arc::clone(&live);
        jobs.send(Box::new(move || live.serve(seat))).unwrap();
    })
}

#[wasm_bindgen_test]
async fn through_gates_real_workers_do_what_the_jvm_did() {
    let (jobs, _workers) = start_workers().await;
    for case in cases() {
        let report = on_workers(&jobs, &case["scenario"], true);
        assert_eq!(differences(&case, &report), Vec::<String>::new());
        assert_eq!(report, simulated_as_live(&case["scenario"]));
    }
}

#[wasm_bindgen_test]
async fn a_burst_on_free_running_workers_meets_all_four_decisions() {
    let (jobs, _workers) = start_workers().await;
    // The tasks are held until the interrupt, however slow the machine is.
    let scenario = json!({
        "executors": {"io": {"core": 2, "max": 4, "queue": 4}},
        "tasks": {"job": [{"cpu": "1ms"}, {"block": "9h"}]},
        "load": [{"task": "job", "to": "io", "count": 10}, {"at": "50ms", "steps": [{"shutdownNow": "io"}]}],
    });
    let report = on_workers(&jobs, &scenario, false);
    assert_eq!(
        column(&report, "job", "thread"),
        json!(["io-1", "io-2", null, null, null, null, "io-3", "io-4", null, null])
    );
    assert_eq!([io(&report, "failed"), io(&report, "dropped"), io(&report, "rejected")], [4, 4, 2]);
}
