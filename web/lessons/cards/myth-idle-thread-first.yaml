lesson: 1
id: myth-idle-thread-first
title:
  en: “An idle thread is always reused before a new one is made”
  es: «Siempre se reutiliza un hilo libre antes de crear otro»
  ko: “새 스레드를 만들기 전에 항상 노는 스레드부터 쓴다”
intro:
  en: Below the [core size](core-size), every task starts a new thread, even if others are idle.
  es: >-
    Por debajo del [tamaño core](core-size), cada tarea arranca un hilo nuevo, aunque haya otros
    libres.
  ko: "[코어 크기](core-size)보다 적을 때는 노는 스레드가 있어도 작업마다 새 스레드를 만듭니다."
scenario:
  executors:
    pool: { core: 4 }
  tasks:
    job: [block: 500ms]
  load:
    - { task: job, to: pool, rate: 1, count: 4 }
figures:
  threads: { of: /now/pool/poolSize, at: 3250ms, is: 4 }
  busy: { of: /now/pool/activeCount, at: 3250ms, is: 1 }
moments:
  - at: 3250ms
    text:
      en: >-
        Each task ended before the next came. Still, the pool has made {threads} threads, and only
        {busy} is busy.
      es: >-
        Cada tarea terminó antes de que llegara la siguiente. Aun así, el pool ha creado {threads}
        hilos y solo {busy} está ocupado.
      ko: >-
        작업마다 다음 작업이 오기 전에 끝났습니다. 그런데도 풀은 스레드를 {threads}개 만들었고,
        일하는 것은 {busy}개뿐입니다.
