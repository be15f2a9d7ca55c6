lesson: 1
id: myth-max-before-queue
title:
  en: “A pool grows to max, and only then do tasks queue”
  es: «Un pool crece hasta max, y solo entonces se encolan las tareas»
  ko: “풀은 최대까지 커진 뒤에야 작업을 큐에 넣는다”
intro:
  en: >-
    The JDK's pool [queues](queue) as soon as it reaches its [core size](core-size), and grows only
    when the queue is full. The claim describes [Tomcat](tomcat).
  es: >-
    El pool del JDK [encola](queue) en cuanto llega a su [tamaño core](core-size), y solo crece
    cuando la cola está llena. La frase describe a [Tomcat](tomcat).
  ko: >-
    JDK의 풀은 [코어 크기](core-size)에 이르면 바로 [큐](queue)에 넣고, 큐가 가득 차야 커집니다. 이
    주장은 [톰캣](tomcat)에 해당하는 이야기입니다.
scenario:
  executors:
    pool: { core: 2, max: 4, queue: 4 }
  tasks:
    job: [block: 2s]
  load:
    - { task: job, to: pool, count: 4 }
controls:
  kind:
    label: { en: Pool, es: Pool, ko: 풀 }
    options:
      - label: "`ThreadPoolExecutor`"
      - label: Tomcat
        set: { /executors/pool: { kind: tomcat, core: 2, max: 4, queue: 4 } }
figures:
  threads: { of: /now/pool/poolSize, at: 1s, is: 2 }
  queued: { of: /now/pool/queueSize, at: 1s, is: 2 }
  tomcat: { of: /now/pool/activeCount, at: 1s, with: { kind: 1 }, is: 4 }
moments:
  - at: 1s
    text:
      en: Max is 4, yet {threads} threads run and {queued} tasks wait.
      es: Max es 4, pero hay {threads} hilos y {queued} tareas esperan.
      ko: 최대는 4인데 스레드는 {threads}개이고 작업 {queued}개가 기다립니다.
  - at: 1s
    with: { kind: 1 }
    text:
      en: With the same numbers, Tomcat runs all {tomcat} at once.
      es: Con los mismos números, Tomcat ejecuta las {tomcat} a la vez.
      ko: 같은 설정에서 톰캣은 {tomcat}개를 모두 한꺼번에 실행합니다.
