lesson: 1
id: example-shutdown-30
title:
  en: "`shutdown()`, 30 s, `shutdownNow()`"
  es: "`shutdown()`, 30 s, `shutdownNow()`"
  ko: "`shutdown()`, 30초, `shutdownNow()`"
intro:
  en: >-
    Two threads have two 60 s tasks running and two queued when the usual [shutdown](shutdown)
    begins. One queued task has an `orTimeout` of 40 s.
  es: >-
    Dos hilos tienen dos tareas de 60 s en marcha y dos en cola cuando empieza el
    [apagado](shutdown) habitual. Una de las encoladas lleva un `orTimeout` de 40 s.
  ko: >-
    스레드 두 개에서 60초짜리 작업 둘이 실행 중이고 둘이 큐에 있을 때, 흔한 방식으로
    [종료](shutdown)를 시작합니다. 큐의 작업 하나에는 40초 `orTimeout`이 걸려 있습니다.
scenario:
  executors:
    pool: { core: 2 }
  tasks:
    patient: [supplyAsync: { task: job, to: pool, as: result }, join: { future: result }]
    careful:
      - supplyAsync: { task: job, to: pool, as: result }
      - orTimeout: { future: result, after: 40s }
      - join: { future: result }
    stop: [shutdown: pool, awaitTermination: { executor: pool, timeout: 30s }, shutdownNow: pool]
    job: [block: 60s]
  load:
    - { task: job, to: pool, count: 2 }
    - task: patient
    - task: careful
    - task: stop
speed: 4
figures:
  stopped: { of: /tasks/0/endedMs, is: 30s }
  error: { of: /tasks/0/error, is: InterruptedException }
  dropped: { of: /executors/pool/dropped, is: 2 }
  timed-out: { of: /requests/careful/failed, is: 1 }
  end: { of: /endMs, is: 40s }
  finding: { of: /findings/0/code, is: never-completes }
moments:
  - at: 30s
    text:
      en: >-
        At {stopped} the running tasks are [interrupted](interrupt), and the {dropped} queued ones
        are removed.
      es: >-
        A los {stopped} se [interrumpen](interrupt) las tareas en marcha y se retiran las {dropped}
        de la cola.
      ko: >-
        {stopped}에 실행 중인 작업은 [인터럽트](interrupt)되고, 큐에 있던 {dropped}개는 제거됩니다.
  - at: 40s
    text:
      en: >-
        Nobody completes their futures. The one with a timeout fails at {end}, and whoever waits for
        the other waits for ever.
      es: >-
        Nadie completa sus futures. El que tiene timeout falla a los {end}, y quien espera al otro
        espera para siempre.
      ko: >-
        그 Future들은 아무도 완료하지 않습니다. 타임아웃이 걸린 쪽은 {end}에 실패하고, 다른 쪽을
        기다리는 스레드는 영원히 기다립니다.
