lesson: 1
id: myth-no-sizing
title:
  en: “With virtual threads, nothing limits I/O work”
  es: «Con hilos virtuales, nada limita el trabajo de E/S»
  ko: “가상 스레드를 쓰면 I/O 작업에는 한계가 없다”
intro:
  en: >-
    [Virtual threads](virtual-thread) lift the limit on threads. The [connection
    pool](connection-pool), and the service that you call, still have theirs.
  es: >-
    Los [hilos virtuales](virtual-thread) quitan el límite de hilos. El [pool de
    conexiones](connection-pool) y el servicio al que llamas siguen teniendo el suyo.
  ko: >-
    [가상 스레드](virtual-thread)는 스레드 수의 한계를 없앨 뿐입니다. [커넥션 풀](connection-pool)과
    호출받는 서비스의 한계는 그대로입니다.
scenario:
  executors:
    server: { kind: virtual }
  resources:
    db: { permits: 10, timeout: 2s }
  tasks:
    request: [use: { resource: db, steps: [block: 50ms] }]
  load:
    - { task: request, to: server, rate: 300, until: 10s }
figures:
  waiting: { of: /resources/db/largestQueueSize }
  timed-out: { of: /resources/db/timedOut }
  requests: { of: /requests/request/started }
moments:
  - at: 8s
    text:
      en: >-
        Every request got a thread at once, and up to {waiting} of them wait for 10 connections. In
        the end, {timed-out} of {requests} time out.
      es: >-
        Cada petición recibió un hilo enseguida, y hasta {waiting} esperan por 10 conexiones. Al
        final, {timed-out} de {requests} agotan su tiempo.
      ko: >-
        요청마다 바로 스레드를 받았지만, 최대 {waiting}개가 커넥션 10개를 기다립니다. 결국
        {requests}개 중 {timed-out}개가 타임아웃됩니다.
