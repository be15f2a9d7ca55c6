lesson: 1
id: example-2-10-20-boot
title:
  en: Core 2, max 10, queue 20, in Boot
  es: Core 2, max 10, cola 20, en Boot
  ko: Boot에서 코어 2, 최대 10, 큐 20
intro:
  en: >-
    The same sizes through Boot's keys. `keep-alive=120` means 120 ms, and creating the pool throws
    `IllegalArgumentException`, so this runs with `120s`.
  es: >-
    Los mismos tamaños con las claves de Boot. `keep-alive=120` son 120 ms y crear el pool lanza
    `IllegalArgumentException`, así que aquí se usa `120s`.
  ko: >-
    같은 크기를 Boot 설정으로 지정합니다. `keep-alive=120`은 120ms여서 풀을 만들 때
    `IllegalArgumentException`이 나므로, 여기서는 `120s`로 실행합니다.
scenario:
  executors:
    pool: { spring: boot, core: 2, max: 10, queue: 20, keepAlive: 120s }
  tasks:
    job: [block: 10s]
  load:
    - { task: job, to: pool, count: 30 }
    - { task: job, to: pool, at: 180s }
speed: 10
controls:
  tasks:
    label: { en: Tasks submitted, es: Tareas enviadas, ko: 제출할 작업 수 }
    sets: [/load/0/count]
    min: 1
    max: 35
figures:
  threads: { of: /now/pool/poolSize, at: 5s, is: 10 }
  end: { of: /executors/pool/latencyMs/max, is: 30s }
  left: { of: /now/pool/poolSize, at: 155s, is: 0 }
moments:
  - at: 5s
    text:
      en: Thirty tasks of 10 s bring {threads} threads and take {end}, as in the JDK's pool.
      es: >-
        Treinta tareas de 10 s ponen en marcha {threads} hilos y tardan {end}, como en el pool del
        JDK.
      ko: 10초짜리 작업 서른 개면 JDK의 풀과 똑같이 스레드 {threads}개로 {end} 걸립니다.
  - at: 155s
    text:
      en: But Boot lets [core](core-size) threads time out too, so the pool shrinks to {left}.
      es: Pero Boot deja caducar también los hilos [core](core-size), así que el pool baja a {left}.
      ko: 하지만 Boot는 [코어](core-size) 스레드도 타임아웃시키므로 풀이 {left}개까지 줄어듭니다.
