lesson: 1
id: example-1-1-1-caller-runs
title:
  en: "Core 1, max 1, queue 1: CallerRuns"
  es: "Core 1, max 1, cola 1: CallerRuns"
  ko: "코어 1, 최대 1, 큐 1: CallerRuns"
intro:
  en: The same 100 jobs of 30 s, with the [caller-runs](caller-runs) policy.
  es: Los mismos 100 trabajos de 30 s, con la política [caller-runs](caller-runs).
  ko: 같은 30초짜리 작업 100개를 [caller-runs](caller-runs) 정책으로 실행합니다.
scenario:
  spring: { boot: true, methods: { job: { returns: void } } }
  executors:
    pool: { spring: plain, core: 1, max: 1, queue: 1, rejection: caller-runs }
  tasks:
    run: [call: { method: job, count: 100 }]
    job: [block: 30s]
  load:
    - { task: run, main: true }
speed: 30
figures:
  third-thread: { of: /tasks/3/thread, is: main }
  third-start: { of: /tasks/3/startedMs, is: 0s }
  second-start: { of: /tasks/2/startedMs, is: 30s }
  by-caller: { of: /executors/pool/rejected, is: 50 }
  by-pool: { of: /executors/pool/completed }
  caller-free: { of: /tasks/0/endedMs }
  end: { of: /endMs, is: 1500s }
moments:
  - at: 15s
    text:
      en: The caller runs the third job itself, on `main`, before the second has started.
      es: >-
        Quien llama ejecuta él mismo el tercer trabajo, en `main`, antes de que empiece el segundo.
      ko: 두 번째 작업이 시작되기도 전에 호출자가 세 번째 작업을 `main`에서 직접 실행합니다.
  - at: 315s
    text:
      en: >-
        So it goes on. The caller does {by-caller} jobs and the pool {by-pool}; which ones is a
        [race](race) on a real JVM. It takes {end}, and the caller is tied up for {caller-free}.
      es: >-
        Y así sigue. Quien llama hace {by-caller} trabajos y el pool {by-pool}; cuáles, en una JVM
        real es una [carrera](race). Todo tarda {end}, y quien llama está ocupado durante
        {caller-free}.
      ko: >-
        이런 식으로 호출자가 {by-caller}개, 풀이 {by-pool}개를 처리합니다. 어느 작업을 맡는지는 실제
        JVM에서 [경쟁](race)으로 정해집니다. 전체는 {end} 걸리고, 호출자는 {caller-free} 동안 묶여
        있습니다.
