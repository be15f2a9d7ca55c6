lesson: 1
id: example-50-200-1000
title:
  en: Core 50, max 200, queue 1,000
  es: Core 50, max 200, cola 1000
  ko: 코어 50, 최대 200, 큐 1,000
intro:
  en: >-
    A burst of 2 s tasks reaches a [pool](thread-pool) with a keep-alive of 60 s and the Abort
    policy.
  es: >-
    Una ráfaga de tareas de 2 s llega a un [pool](thread-pool) con keep-alive de 60 s y política
    Abort.
  ko: >-
    keep-alive가 60초이고 Abort 정책을 쓰는 [풀](thread-pool)에 2초짜리 작업이 한꺼번에 들어옵니다.
scenario:
  executors:
    io:
      core: 50
      max: 200
      queue: 1000
      keepAlive: 60s
      threadName: io-pool-%d
      firstThreadNumber: 0
  tasks:
    job: [block: 2s]
  load:
    - { task: job, to: io, count: 1050 }
controls:
  tasks:
    label: { en: Tasks submitted, es: Tareas enviadas, ko: 제출할 작업 수 }
    sets: [/load/0/count]
    min: 1000
    max: 1250
figures:
  threads: { of: /executors/io/largestPoolSize, is: 50 }
  threads-1051: { of: /executors/io/largestPoolSize, with: { tasks: 1051 }, is: 51 }
  threads-1200: { of: /executors/io/largestPoolSize, with: { tasks: 1200 }, is: 200 }
  rejected-1200: { of: /executors/io/rejected, with: { tasks: 1200 }, is: 0 }
  rejected-1201: { of: /executors/io/rejected, with: { tasks: 1201 }, is: 1 }
moments:
  - at: 1s
    text:
      en: >-
        Up to task 1,050 there are only {threads} threads. Task 1,051 would start thread
        {threads-1051}.
      es: Hasta la tarea 1050 solo hay {threads} hilos. La 1051 arrancaría el hilo {threads-1051}.
      ko: >-
        1,050번 작업까지는 스레드가 {threads}개뿐입니다. 1,051번 작업이 와야 {threads-1051}번째
        스레드가 생깁니다.
  - at: 1s
    with: { tasks: 1201 }
    text:
      en: >-
        Task 1,200 brings the pool to {threads-1200} threads, and task 1,201 is
        [rejected](rejection).
      es: La tarea 1200 lleva el pool a {threads-1200} hilos, y la 1201 es [rechazada](rejection).
      ko: 1,200번 작업에서 스레드가 {threads-1200}개가 되고, 1,201번 작업은 [거부](rejection)됩니다.
