lesson: 1
id: example-30-30-100
title:
  en: Core 30, max 30, queue 100
  es: Core 30, max 30, cola 100
  ko: 코어 30, 최대 30, 큐 100
intro:
  en: 100 jobs of 30 s each reach a `ThreadPoolTaskExecutor` at once.
  es: 100 trabajos de 30 s llegan de golpe a un `ThreadPoolTaskExecutor`.
  ko: 30초짜리 작업 100개가 `ThreadPoolTaskExecutor`에 한꺼번에 들어옵니다.
scenario:
  executors:
    pool: { spring: plain, core: 30, max: 30, queue: 100 }
  tasks:
    job: [block: 30s]
  load:
    - { task: job, to: pool, count: 100 }
speed: 10
controls:
  tasks:
    label: { en: Tasks submitted, es: Tareas enviadas, ko: 제출할 작업 수 }
    sets: [/load/0/count]
    min: 1
    max: 140
figures:
  running: { of: /now/pool/activeCount, at: 10s, is: 30 }
  waiting: { of: /now/pool/queueSize, at: 10s, is: 70 }
  rejected: { of: /executors/pool/rejected, is: 0 }
  rejected-131: { of: /executors/pool/rejected, with: { tasks: 131 }, is: 1 }
  wave-1: { of: /tasks/29/endedMs, is: 30s }
  wave-2: { of: /tasks/59/endedMs, is: 60s }
  wave-3: { of: /tasks/89/endedMs, is: 90s }
  wave-4: { of: /tasks/99/endedMs, is: 120s }
  last: { of: /now/pool/activeCount, at: 100s, is: 10 }
moments:
  - at: 10s
    text:
      en: >-
        {running} run and {waiting} wait. None is [rejected](rejection); the 131st would be. Any
        further threads in `Thread.activeCount()` are not the pool's.
      es: >-
        {running} se ejecutan y {waiting} esperan. Ninguno es [rechazado](rejection); el 131 lo
        sería. Los demás hilos que cuente `Thread.activeCount()` no son del pool.
      ko: >-
        {running}개가 실행되고 {waiting}개가 기다립니다. [거부](rejection)되는 것은 없고,
        131번째라면 거부됩니다. `Thread.activeCount()`에 더 잡히는 스레드는 이 풀의 것이 아닙니다.
  - at: 100s
    text:
      en: >-
        Waves of 30 ended at {wave-1}, {wave-2} and {wave-3}. The last {last} jobs end at {wave-4}.
      es: >-
        Las oleadas de 30 terminaron a los {wave-1}, {wave-2} y {wave-3}. Los últimos {last}
        trabajos acaban a los {wave-4}.
      ko: 30개씩 {wave-1}, {wave-2}, {wave-3}에 끝났습니다. 마지막 {last}개는 {wave-4}에 끝납니다.
