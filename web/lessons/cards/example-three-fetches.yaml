lesson: 1
id: example-three-fetches
title:
  en: Three fetches on a large pool
  es: Tres descargas en un pool grande
  ko: 큰 풀에서 세 번의 호출
intro:
  en: >-
    Three `supplyAsync` calls go to a [pool](thread-pool) with core 50, max 200 and a queue of
    1,000. Its threads are numbered from 0.
  es: >-
    Tres llamadas a `supplyAsync` van a un [pool](thread-pool) con core 50, max 200 y cola de 1000.
    Sus hilos se numeran desde 0.
  ko: >-
    `supplyAsync` 호출 세 개가 코어 50, 최대 200, 큐 1,000인 [풀](thread-pool)로 갑니다. 스레드
    번호는 0부터입니다.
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
    request:
      - supplyAsync: { task: fetch, to: io, count: 3, as: pages }
      - allOf: { futures: [pages], as: all }
      - join: { future: all }
    fetch: [block: 2s, return: 200 OK]
  load:
    - task: request
figures:
  threads: { of: /executors/io/threadsCreated, is: 3 }
  first: { of: /tasks/1/thread, is: io-pool-0 }
  last: { of: /tasks/3/thread, is: io-pool-2 }
  queued: { of: /executors/io/largestQueueSize, is: 0 }
moments:
  - at: 1s
    text:
      en: The pool starts just {threads} threads, {first} to {last}. Nothing queues.
      es: El pool arranca solo {threads} hilos, de {first} a {last}. No se encola nada.
      ko: 풀은 {first}부터 {last}까지 스레드 {threads}개만 만듭니다. 큐에 들어가는 것은 없습니다.
