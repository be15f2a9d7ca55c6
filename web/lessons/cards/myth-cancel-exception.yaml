lesson: 1
id: myth-cancel-exception
title:
  en: “`get()` throws `InterruptedException` when the task is cancelled”
  es: «`get()` lanza `InterruptedException` si se cancela la tarea»
  ko: “작업이 취소되면 `get()`은 `InterruptedException`을 던진다”
intro:
  en: >-
    After a [cancel](cancel), it throws `CancellationException`. `InterruptedException` from `get()`
    means that the waiting thread was itself [interrupted](interrupt).
  es: >-
    Tras [cancelar](cancel), lanza `CancellationException`. Una `InterruptedException` en `get()`
    significa que se [interrumpió](interrupt) al hilo que esperaba.
  ko: >-
    [취소](cancel)된 뒤에는 `CancellationException`을 던집니다. `get()`의 `InterruptedException`은
    기다리던 스레드 자신이 [인터럽트](interrupt)되었다는 뜻입니다.
scenario:
  executors:
    pool: { core: 1 }
  tasks:
    caller:
      - submit: { task: job, to: pool, as: result }
      - block: 1s
      - cancel: { future: result, interrupt: true }
      - get: { future: result }
    job: [block: 5s]
  load:
    - task: caller
figures:
  caller: { of: /tasks/0/error, is: CancellationException }
  task: { of: /tasks/1/error, is: InterruptedException }
moments:
  - at: 1s
    text:
      en: The sleeping task gets {task}. The caller's `get()` throws {caller}.
      es: La tarea dormida recibe {task}. El `get()` de quien llama lanza {caller}.
      ko: 잠들어 있던 작업은 {task} 예외를 받고, 호출자의 `get()`은 {caller} 예외를 던집니다.
