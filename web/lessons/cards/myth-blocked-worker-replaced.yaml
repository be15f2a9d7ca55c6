lesson: 1
id: myth-blocked-worker-replaced
title:
  en: “The common pool replaces a blocked worker, only inefficiently”
  es: «El pool común sustituye a un worker bloqueado, aunque con poca eficiencia»
  ko: “공용 풀은 블로킹된 워커를 비효율적으로나마 대체한다”
intro:
  en: >-
    For sleep and I/O, the [common pool](common-pool) does not replace it at all. It adds a spare
    only for waits that it is told about, such as `join()` or `managedBlock`.
  es: >-
    Con sleep y E/S, el [pool común](common-pool) no lo sustituye en absoluto. Solo añade un hilo de
    repuesto en las esperas de las que se le avisa, como `join()` o `managedBlock`.
  ko: >-
    sleep과 I/O에서는 [공용 풀](common-pool)이 워커를 전혀 대체하지 않습니다. `join()`이나
    `managedBlock`처럼 풀이 알 수 있는 대기에만 예비 스레드를 더합니다.
scenario:
  cpus: 3
  tasks:
    caller: [supplyAsync: { task: job, count: 8, as: results }, join: { future: results }]
    job: [block: 2s]
  load:
    - task: caller
controls:
  wait:
    label: { en: A worker waits in, es: El worker espera en, ko: 워커가 기다리는 곳 }
    options:
      - label: "`Thread.sleep`"
      - label: "`join()`"
        set:
          /executors: { io: { preset: cached } }
          /tasks/job:
            - supplyAsync: { steps: [block: 2s], to: io, as: reply }
            - join: { future: reply }
figures:
  workers: { of: /executors/commonPool/largestPoolSize, is: 2 }
  end: { of: /endMs, is: 8s }
  spares: { of: /executors/commonPool/largestPoolSize, with: { wait: 1 }, is: 9 }
  end-join: { of: /endMs, with: { wait: 1 }, is: 2s }
moments:
  - at: 1s
    text:
      en: Both workers sleep, and the pool stays at {workers}. Eight tasks take {end}.
      es: Los dos workers duermen y el pool se queda en {workers}. Ocho tareas tardan {end}.
      ko: 두 워커가 모두 잠들었지만 풀은 {workers}개 그대로입니다. 작업 여덟 개에 {end} 걸립니다.
  - at: 1s
    with: { wait: 1 }
    executor: commonPool
    text:
      en: >-
        When they wait in `join()`, the pool grows to {spares} threads, and all end after
        {end-join}.
      es: Si esperan en `join()`, el pool crece a {spares} hilos y todas terminan a los {end-join}.
      ko: "`join()`에서 기다리면 풀이 스레드 {spares}개로 커지고, 모두 {end-join} 만에 끝납니다."
