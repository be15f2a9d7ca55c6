lesson: 1
id: myth-boot-same-pool
title:
  en: “Boot's keys give the same pool as a bean with the same sizes”
  es: «Las claves de Boot dan el mismo pool que un bean con los mismos tamaños»
  ko: “Boot 설정으로 만든 풀은 같은 크기로 직접 만든 빈과 똑같다”
intro:
  en: >-
    Boot's keys and its builder also let [core](core-size) threads time out, and name them `task-1`,
    `task-2` and so on.
  es: >-
    Las claves de Boot y su builder además dejan caducar los hilos [core](core-size), y los llaman
    `task-1`, `task-2`, etc.
  ko: >-
    Boot의 설정과 빌더는 [코어](core-size) 스레드도 타임아웃시키고, 이름을 `task-1`, `task-2` 식으로
    붙입니다.
scenario:
  executors:
    pool: { spring: plain, core: 2, keepAlive: 2s }
  tasks:
    job: [block: 2s]
  load:
    - { task: job, to: pool, count: 2 }
    - { task: job, to: pool, at: 6s }
controls:
  maker:
    label: { en: Pool, es: Pool, ko: 풀 }
    options:
      - label: "`new ThreadPoolTaskExecutor()`"
      - label: "`spring.task.execution.pool`"
        set: { /executors/pool/spring: boot }
figures:
  left: { of: /now/pool/poolSize, at: 5s, is: 2 }
  left-boot: { of: /now/pool/poolSize, at: 5s, with: { maker: 1 }, is: 0 }
  name: { of: /tasks/0/thread, with: { maker: 1 }, is: task-1 }
moments:
  - at: 5s
    text:
      en: The hand-made pool keeps its {left} idle threads.
      es: El pool hecho a mano conserva sus {left} hilos libres.
      ko: 직접 만든 풀은 노는 스레드 {left}개를 그대로 둡니다.
  - at: 5s
    with: { maker: 1 }
    text:
      en: Boot's has {left-boot} by now. Its first thread was called {name}.
      es: El de Boot tiene ya {left-boot}. Su primer hilo se llamaba {name}.
      ko: Boot의 풀에는 이제 {left-boot}개가 남았습니다. 첫 스레드의 이름은 {name}입니다.
