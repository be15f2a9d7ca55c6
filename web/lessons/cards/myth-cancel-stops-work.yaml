lesson: 1
id: myth-cancel-stops-work
title:
  en: “`cancel(true)` on a `CompletableFuture` stops the work”
  es: «`cancel(true)` en un `CompletableFuture` detiene el trabajo»
  ko: “`CompletableFuture`의 `cancel(true)`는 작업을 멈춘다”
intro:
  en: >-
    It never [interrupts](interrupt). On a later [stage](stage), it does not even keep a queued task
    from starting.
  es: >-
    Nunca [interrumpe](interrupt). Sobre una [etapa](stage) posterior, ni siquiera evita que empiece
    una tarea en cola.
  ko: >-
    [인터럽트](interrupt)는 절대 하지 않습니다. 뒤쪽 [단계](stage)에서 호출하면 큐에 있는 작업의
    시작조차 막지 못합니다.
scenario:
  executors:
    pool: { core: 1 }
  tasks:
    caller:
      - supplyAsync: { task: job, to: pool, as: running }
      - supplyAsync: { task: job, to: pool, as: queued }
      - thenApply: { future: queued, steps: [return: formatted], as: later }
      - block: 1s
      - cancel: { future: running, interrupt: true }
      - cancel: { future: later, interrupt: true }
    job: [block: 3s]
  load:
    - task: caller
figures:
  first: { of: /tasks/1/endedMs, is: 3s }
  second: { of: /tasks/2/endedMs, is: 6s }
moments:
  - at: 2s
    text:
      en: The first future was cancelled at 1 s. Its task runs on until {first}.
      es: El primer future se canceló en el segundo 1. Su tarea sigue hasta los {first}.
      ko: 첫 Future는 1초에 취소되었지만 작업은 {first}까지 계속됩니다.
  - at: 4s
    text:
      en: >-
        The stage after the second task was cancelled too. That task starts anyway, and runs until
        {second}.
      es: >-
        También se canceló la etapa que sigue a la segunda tarea. Esa tarea empieza igualmente y
        sigue hasta los {second}.
      ko: >-
        두 번째 작업의 다음 단계도 취소되었습니다. 그래도 그 작업은 시작되어 {second}까지
        실행됩니다.
