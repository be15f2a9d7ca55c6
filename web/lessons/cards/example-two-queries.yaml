lesson: 1
id: example-two-queries
title:
  en: Two queries of 2 s
  es: Dos consultas de 2 s
  ko: 2초짜리 쿼리 두 개
intro:
  en: A request needs two independent queries, and each waits for 2 s.
  es: Una petición necesita dos consultas independientes, y cada una espera 2 s.
  ko: 한 요청에 서로 독립적인 쿼리 두 개가 필요하고, 각각 2초를 기다립니다.
scenario:
  executors:
    pool: { core: 2 }
  tasks:
    request: [supplyAsync: { task: query, to: pool, count: 2, as: rows }, join: { future: rows }]
    query: [block: 2s]
  load:
    - task: request
controls:
  how:
    label: { en: They run, es: Se ejecutan, ko: 실행 방식 }
    options:
      - label: { en: On two threads, es: En dos hilos, ko: 스레드 두 개에서 }
      - label: { en: One after the other, es: Una tras otra, ko: 하나씩 차례로 }
        set:
          /tasks/request:
            - repeat:
                times: 2
                steps: [supplyAsync: { task: query, to: pool, as: rows }, join: { future: rows }]
      - label:
          en: On an unconfigured `ThreadPoolTaskExecutor`
          es: En un `ThreadPoolTaskExecutor` sin configurar
          ko: 설정하지 않은 `ThreadPoolTaskExecutor`에서
        set: { /executors/pool: { spring: plain } }
      - label:
          en: On JDK 25's default executor, with 2 processors
          es: En el executor por defecto del JDK 25, con 2 procesadores
          ko: 프로세서 2개인 JDK 25의 기본 실행기에서
        set: { /cpus: 2, /jdk: 25, /executors/pool: { kind: fork-join, common: true } }
figures:
  together: { of: /endMs, is: 2s }
  in-turn: { of: /endMs, with: { how: 1 }, is: 4s }
  spring: { of: /endMs, with: { how: 2 }, is: 4s }
  common: { of: /endMs, with: { how: 3 }, is: 4s }
moments:
  - at: 1s
    text:
      en: >-
        On two threads the waits overlap, and it takes {together}. One after the other, it takes
        {in-turn}.
      es: En dos hilos las esperas se solapan y tarda {together}. Una tras otra, tarda {in-turn}.
      ko: 스레드 두 개에서는 기다림이 겹쳐서 {together}, 차례로 하면 {in-turn} 걸립니다.
  - at: 1s
    with: { how: 2 }
    text:
      en: An unconfigured `ThreadPoolTaskExecutor` has one thread, so it still takes {spring}.
      es: >-
        Un `ThreadPoolTaskExecutor` sin configurar tiene un solo hilo, así que sigue tardando
        {spring}.
      ko: 설정하지 않은 `ThreadPoolTaskExecutor`는 스레드가 하나여서 여전히 {spring} 걸립니다.
  - at: 1s
    with: { how: 3 }
    text:
      en: "So has the [common pool](common-pool) of JDK 25 on 2 processors: {common} again."
      es: >-
        Lo mismo le pasa al [pool común](common-pool) del JDK 25 con 2 procesadores: otra vez
        {common}.
      ko: 프로세서 2개인 JDK 25의 [공용 풀](common-pool)도 마찬가지여서 역시 {common}입니다.
