lesson: 1
id: myth-always-common-pool
title:
  en: “Without an executor, a `CompletableFuture` always uses the common pool”
  es: «Sin executor, un `CompletableFuture` siempre usa el pool común»
  ko: “실행기를 주지 않으면 `CompletableFuture`는 항상 공용 풀을 쓴다”
intro:
  en: >-
    On JDK 17 and 21 with two processors or fewer, it skips the [common pool](common-pool) and
    starts a new thread for every task.
  es: >-
    En los JDK 17 y 21 con dos procesadores o menos, se salta el [pool común](common-pool) y arranca
    un hilo nuevo por tarea.
  ko: >-
    JDK 17과 21에서 프로세서가 두 개 이하면 [공용 풀](common-pool)을 쓰지 않고 작업마다 새 스레드를
    만듭니다.
scenario:
  cpus: 2
  jdk: 21
  tasks:
    caller: [supplyAsync: { task: job, count: 4, as: results }, join: { future: results }]
    job: [block: 2s]
  load:
    - task: caller
controls:
  jdk: { label: JDK, options: [label: JDK 21, { label: JDK 25, set: { /jdk: 25 } }] }
figures:
  threads: { of: /executors/commonPool/threadsCreated, is: 4 }
  name: { of: /tasks/1/thread, is: Thread-0 }
  workers: { of: /executors/commonPool/threadsCreated, with: { jdk: 1 }, is: 1 }
  end: { of: /endMs, with: { jdk: 1 }, is: 8s }
moments:
  - at: 1s
    text:
      en: Four tasks get {threads} new threads, starting with {name}.
      es: Cuatro tareas reciben {threads} hilos nuevos, empezando por {name}.
      ko: 작업 네 개가 {name}부터 새 스레드 {threads}개를 받습니다.
  - at: 1s
    with: { jdk: 1 }
    text:
      en: JDK 25 does use the common pool, with its {workers} worker. The same code now takes {end}.
      es: >-
        El JDK 25 sí usa el pool común, que tiene {workers} worker. El mismo código tarda ahora
        {end}.
      ko: JDK 25는 워커가 {workers}개인 공용 풀을 씁니다. 같은 코드가 이제 {end} 걸립니다.
