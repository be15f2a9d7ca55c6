lesson: 1
id: example-200-threads
title:
  en: 200 request threads
  es: 200 hilos de peticiones
  ko: 요청 스레드 200개
intro:
  en: 200 clients keep [Tomcat's](tomcat) 200 threads busy. What is the [throughput](throughput)?
  es: >-
    200 clientes mantienen ocupados los 200 hilos de [Tomcat](tomcat). ¿Cuál es el
    [throughput](throughput)?
  ko: >-
    클라이언트 200개가 [톰캣](tomcat)의 스레드 200개를 쉬지 않게 합니다. [처리량](throughput)은
    얼마일까요?
scenario:
  executors:
    server: { kind: tomcat }
  tasks:
    request: [block: 50ms]
  load:
    - { task: request, to: server, clients: 200, until: 3s }
controls:
  work:
    label: { en: Each request waits, es: Cada petición espera, ko: 요청마다 기다리는 시간 }
    options:
      - label: { en: 50 ms, es: 50 ms, ko: 50ms }
      - label: { en: 1 s, es: 1 s, ko: 1초 }
        set: { /tasks/request: [block: 1s] }
      - label:
          en: 50 ms, holding one of 10 connections
          es: 50 ms, con una de las 10 conexiones
          ko: 50ms, 커넥션 10개 중 하나를 쥔 채
        set:
          /resources: { db: { permits: 10, timeout: 30s } }
          /tasks/request: [use: { resource: db, steps: [block: 50ms] }]
  threads:
    label: { en: Threads, es: Hilos, ko: 스레드 }
    options:
      - label: { en: Tomcat's pool, es: Pool de Tomcat, ko: 톰캣 풀 }
      - label: { en: Virtual threads, es: Hilos virtuales, ko: 가상 스레드 }
        set: { /executors/server/kind: virtual }
figures:
  fast: { of: /requests/request/completed, at: 1025ms, is: 4000 }
  slow: { of: /requests/request/completed, at: 1025ms, with: { work: 1 }, is: 200 }
  db: { of: /requests/request/completed, at: 1025ms, with: { work: 2 }, is: 200 }
  virtual: { of: /requests/request/completed, at: 1025ms, with: { work: 2, threads: 1 }, is: 200 }
moments:
  - at: 1025ms
    text:
      en: At 50 ms each, {fast} requests are done in the first second. At 1 s each, it is {slow}.
      es: >-
        A 50 ms cada una, se completan {fast} peticiones en el primer segundo. A 1 s cada una, son
        {slow}.
      ko: 50ms씩이면 첫 1초에 요청 {fast}개가 끝납니다. 1초씩이면 {slow}개입니다.
  - at: 1025ms
    with: { work: 2 }
    text:
      en: >-
        If the 50 ms hold one of 10 [connections](connection-pool), it is {db} a second. With
        [virtual threads](virtual-thread), it is still {virtual}.
      es: >-
        Si los 50 ms ocupan una de 10 [conexiones](connection-pool), son {db} por segundo. Con
        [hilos virtuales](virtual-thread) siguen siendo {virtual}.
      ko: >-
        그 50ms 동안 [커넥션](connection-pool) 10개 중 하나를 쥐면 초당 {db}개입니다. [가상
        스레드](virtual-thread)를 써도 {virtual}개입니다.
