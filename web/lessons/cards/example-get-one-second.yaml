lesson: 1
id: example-get-one-second
title:
  en: "`get(1, SECONDS)` on a longer task"
  es: "`get(1, SECONDS)` con una tarea más larga"
  ko: 더 긴 작업에 `get(1, SECONDS)`
intro:
  en: The caller waits at most 1 s for the [future](future) of a 5 s task.
  es: Quien llama espera como mucho 1 s al [future](future) de una tarea de 5 s.
  ko: 호출자가 5초짜리 작업의 [Future](future)를 최대 1초 기다립니다.
scenario:
  executors:
    pool: { core: 1 }
  tasks:
    caller: [submit: { task: job, to: pool, as: result }, get: { future: result, timeout: 1s }]
    job: [block: 5s]
  load:
    - task: caller
figures:
  error: { of: /tasks/0/error, is: TimeoutException }
  gave-up: { of: /tasks/0/endedMs, is: 1s }
  end: { of: /tasks/1/endedMs, is: 5s }
  outcome: { of: /tasks/1/outcome, is: completed }
moments:
  - at: 2s
    text:
      en: The caller got {error} after {gave-up}. The task runs to its end, at {end}.
      es: Quien llamó recibió {error} tras {gave-up}. La tarea sigue hasta su final, a los {end}.
      ko: 호출자는 {gave-up} 뒤에 {error} 예외를 받았습니다. 작업은 {end}까지 끝까지 실행됩니다.
