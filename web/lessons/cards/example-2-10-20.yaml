lesson: 1
id: example-2-10-20
title:
  en: Core 2, max 10, queue 20
  es: Core 2, max 10, cola 20
  ko: 코어 2, 최대 10, 큐 20
intro:
  en: >-
    A burst of 10 s tasks reaches this [pool](thread-pool), whose [keep-alive](keep-alive) is 120 s.
    One more task comes much later.
  es: >-
    Una ráfaga de tareas de 10 s llega a este [pool](thread-pool), cuyo [keep-alive](keep-alive) es
    de 120 s. Mucho después llega una tarea más.
  ko: >-
    [keep-alive](keep-alive)가 120초인 이 [풀](thread-pool)에 10초짜리 작업이 한꺼번에 들어옵니다.
    한참 뒤에 작업이 하나 더 옵니다.
scenario:
  executors:
    pool: { core: 2, max: 10, queue: 20, keepAlive: 120s }
  tasks:
    job: [block: 10s]
  load:
    - { task: job, to: pool, count: 10 }
    - { task: job, to: pool, at: 180s }
speed: 10
controls:
  tasks:
    label: { en: Tasks submitted, es: Tareas enviadas, ko: 제출할 작업 수 }
    sets: [/load/0/count]
    min: 1
    max: 35
figures:
  running: { of: /now/pool/activeCount, at: 5s, is: 2 }
  waiting: { of: /now/pool/queueSize, at: 5s, is: 8 }
  end: { of: /tasks/9/endedMs, is: 50s }
  threads-22: { of: /executors/pool/largestPoolSize, with: { tasks: 22 }, is: 2 }
  end-22: { of: /tasks/21/endedMs, with: { tasks: 22 }, is: 110s }
  threads-23: { of: /executors/pool/largestPoolSize, with: { tasks: 23 }, is: 3 }
  start-30: { of: /tasks/29/startedMs, with: { tasks: 30 }, is: 0s }
  end-30: { of: /executors/pool/latencyMs/max, with: { tasks: 30 }, is: 30s }
  task-31: { of: /tasks/30/outcome, with: { tasks: 31 }, is: rejected }
  left: { of: /now/pool/poolSize, with: { tasks: 30 }, at: 155s, is: 2 }
moments:
  - at: 5s
    text:
      en: Of 10 tasks, {running} run and {waiting} wait. They are done after {end}.
      es: De 10 tareas, {running} se ejecutan y {waiting} esperan. Terminan a los {end}.
      ko: 작업 10개 중 {running}개가 실행되고 {waiting}개가 기다립니다. {end} 만에 끝납니다.
  - at: 5s
    with: { tasks: 23 }
    text:
      en: >-
        22 tasks still get {threads-22} threads, and take {end-22}. Task 23 starts thread
        {threads-23}.
      es: >-
        22 tareas siguen con {threads-22} hilos y tardan {end-22}. La tarea 23 arranca el hilo
        {threads-23}.
      ko: >-
        작업이 22개여도 스레드는 {threads-22}개이고 {end-22} 걸립니다. 23번 작업이 {threads-23}번째
        스레드를 만듭니다.
  - at: 5s
    with: { tasks: 31 }
    text:
      en: >-
        Tasks 1, 2 and 23 to 30 run first, and all thirty are done after {end-30}. Task 31 is
        [rejected](rejection).
      es: >-
        Primero se ejecutan las tareas 1, 2 y de la 23 a la 30, y las treinta terminan a los
        {end-30}. La 31 es [rechazada](rejection).
      ko: >-
        1, 2번과 23~30번 작업이 먼저 실행되고, 서른 개가 {end-30} 만에 끝납니다. 31번 작업은
        [거부](rejection)됩니다.
  - at: 155s
    with: { tasks: 30 }
    text:
      en: After 120 idle seconds, {left} threads remain.
      es: Tras 120 segundos sin trabajo, quedan {left} hilos.
      ko: 120초 동안 일이 없으면 스레드 {left}개가 남습니다.
