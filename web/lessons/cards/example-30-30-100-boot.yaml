lesson: 1
id: example-30-30-100-boot
title:
  en: Core 30, max 30, queue 100, in Boot
  es: Core 30, max 30, cola 100, en Boot
  ko: Boot에서 코어 30, 최대 30, 큐 100
intro:
  en: >-
    The same 100 jobs of 30 s, on a pool made from Boot's keys, with a [keep-alive](keep-alive) of
    `30s`. One more job comes much later.
  es: >-
    Los mismos 100 trabajos de 30 s, en un pool creado con las claves de Boot y un
    [keep-alive](keep-alive) de `30s`. Mucho después llega un trabajo más.
  ko: >-
    같은 30초짜리 작업 100개를, Boot 설정으로 만들고 [keep-alive](keep-alive)가 `30s`인 풀에서
    실행합니다. 한참 뒤에 작업이 하나 더 옵니다.
scenario:
  executors:
    pool: { spring: boot, core: 30, max: 30, queue: 100, keepAlive: 30s }
  tasks:
    job: [block: 30s]
  load:
    - { task: job, to: pool, count: 100 }
    - { task: job, to: pool, at: 170s }
speed: 10
figures:
  first: { of: /tasks/0/thread, is: task-1 }
  last: { of: /tasks/29/thread, is: task-30 }
  end: { of: /tasks/99/endedMs, is: 120s }
  before-120: { of: /now/pool/poolSize, at: 119s, is: 30 }
  after-120: { of: /now/pool/poolSize, at: 121s, is: 10 }
  before-150: { of: /now/pool/poolSize, at: 149s, is: 10 }
  after-150: { of: /now/pool/poolSize, at: 151s, is: 0 }
moments:
  - at: 10s
    text:
      en: The waves are the same, on {first} to {last}, and end at {end}.
      es: Las oleadas son las mismas, en los hilos {first} a {last}, y acaban a los {end}.
      ko: "{first}부터 {last}까지의 스레드에서 똑같이 30개씩 실행되고 {end}에 끝납니다."
  - at: 121s
    text:
      en: Twenty threads had no job in the last wave, and retired at 120 s. {after-120} are left.
      es: >-
        Veinte hilos no tuvieron trabajo en la última oleada y se retiraron a los 120 s. Quedan
        {after-120}.
      ko: 마지막 차례에 일이 없던 스레드 스무 개가 120초에 사라졌습니다. {after-120}개가 남았습니다.
  - at: 151s
    text:
      en: Those retired at 150 s, and the pool has {after-150} threads.
      es: Esos se retiraron a los 150 s, y el pool tiene {after-150} hilos.
      ko: 그 스레드들도 150초에 사라져서 풀의 스레드는 {after-150}개입니다.
