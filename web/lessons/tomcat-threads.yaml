lesson: 1
id: tomcat-threads
title:
  en: Tomcat's 200 threads
  es: Los 200 hilos de Tomcat
  ko: 톰캣의 스레드 200개
intro:
  en: >-
    [Tomcat](tomcat) gives each request a [thread](thread) and has at most 200. You test it as
    JMeter would: each user sends a request, waits for the answer, and sends the next.
  es: >-
    [Tomcat](tomcat) da un [hilo](thread) a cada petición y tiene 200 como máximo. Lo pruebas como
    haría JMeter: cada usuario envía una petición, espera la respuesta y envía la siguiente.
  ko: >-
    [톰캣](tomcat)은 요청마다 [스레드](thread)를 하나씩 주며, 최대 200개를 둡니다. JMeter처럼
    테스트해 보겠습니다. 사용자마다 요청을 보내고, 응답을 받으면 다음 요청을 보냅니다.
code: |
  // server.tomcat.threads.max=200

  @GetMapping("/slow")
  String slow() throws InterruptedException {
      Thread.sleep(1000);
      return "ok";
  }
scenario:
  executors:
    server: { kind: tomcat, max: 200, threadPrefix: http-nio-8080-exec- }
  tasks:
    request: [block: 1s]
  load:
    - { task: request, to: server, clients: 400, ramp: 4s, until: 14s }
controls:
  work:
    label: { en: Each request waits, es: Cada petición espera, ko: 요청마다 기다리는 시간 }
    options:
      - label: { en: 1 s, es: 1 s, ko: 1초 }
      - label: { en: 50 ms, es: 50 ms, ko: 50ms }
        set: { /tasks/request: [block: 50ms], /load/0/ramp: null, /load/0/until: 3s }
      - label:
          en: 50 ms, holding one of 10 connections
          es: 50 ms, con una de las 10 conexiones
          ko: 50ms, 커넥션 10개 중 하나를 쥔 채
        set:
          /resources: { db: { permits: 10, timeout: 30s } }
          /tasks/request: [use: { resource: db, steps: [block: 50ms] }]
          /load/0/ramp: null
          /load/0/until: 3s
  threads: { label: "`threads.max`", sets: [/executors/server/max], min: 10, max: 400 }
figures:
  median: { of: /requests/request/latencyMs/p50, is: 2s }
  rejected: { of: /requests/request/rejected, is: 0 }
  start-threads: { of: /now/server/poolSize, at: 1ms, is: 10 }
  early-threads: { of: /now/server/poolSize, at: 1495ms }
  early-queue: { of: /now/server/queueSize, at: 1495ms, is: 0 }
  busy: { of: /now/server/activeCount, at: 6005ms, is: 200 }
  queued: { of: /now/server/queueSize, at: 6005ms, is: 200 }
  done-by-6: { of: /requests/request/completed, at: 6005ms, is: 902 }
  done-by-7: { of: /requests/request/completed, at: 7005ms, is: 1102 }
  fast: { of: /requests/request/completed, with: { work: 1 }, at: 1025ms, is: 4000 }
  with-db: { of: /requests/request/completed, with: { work: 2 }, at: 1025ms, is: 200 }
question:
  text:
    en: The method takes 1 s. With 400 users, what does a typical request see?
    es: El método tarda 1 s. Con 400 usuarios, ¿qué le pasa a una petición típica?
    ko: 이 메서드는 1초 걸립니다. 사용자가 400명이면 보통의 요청은 어떻게 될까요?
  figure: median
  choices:
    - text:
        en: "An answer in 1 s: a sleeping thread can serve someone else"
        es: "Respuesta en 1 s: un hilo dormido puede atender a otro"
        ko: "1초 만에 응답: 잠든 스레드가 다른 요청을 처리합니다"
      atMost: 1400ms
      why:
        en: A [blocked](blocking) thread frees its processor, but it still belongs to its request.
        es: Un hilo [bloqueado](blocking) libera su procesador, pero sigue siendo de su petición.
        ko: "[블로킹](blocking)된 스레드는 프로세서는 내놓지만, 여전히 그 요청에 묶여 있습니다."
    - text:
        en: An answer in 2 s
        es: Respuesta en 2 s
        ko: 2초 만에 응답
      atLeast: 1500ms
      why:
        en: It waits one second for a thread, and then runs for one.
        es: Espera un segundo a que haya un hilo y luego se ejecuta durante otro.
        ko: 스레드를 1초 기다린 뒤 1초 동안 실행됩니다.
    - text:
        en: "An error: past 200, requests are refused"
        es: "Un error: a partir de 200 se rechazan las peticiones"
        ko: "오류: 200개를 넘는 요청은 거부됩니다"
      is: nothing
      why:
        en: >-
          They wait. Tomcat refuses only past 8,192 connections and a [backlog](backlog) of 100
          more.
        es: >-
          Esperan. Tomcat solo rechaza pasadas 8192 conexiones y un [backlog](backlog) de otras 100.
        ko: >-
          거부되지 않고 기다립니다. 톰캣은 연결 8,192개와 [백로그](backlog) 100개까지 다 차야
          거부합니다.
moments:
  - at: 1495ms
    text:
      en: >-
        Tomcat began with {start-threads} threads and now has {early-threads}, with an empty
        [queue](queue). Unlike the JDK's pool, it grows first and queues afterwards.
      es: >-
        Tomcat empezó con {start-threads} hilos y ya tiene {early-threads}, con la [cola](queue)
        vacía. Al revés que el pool del JDK, primero crece y después encola.
      ko: >-
        톰캣은 스레드 {start-threads}개로 시작해 지금 {early-threads}개이고, [큐](queue)는 비어
        있습니다. JDK의 풀과 달리 먼저 커지고 나중에 큐에 넣습니다.
  - at: 6005ms
    text:
      en: >-
        {busy} requests run and {queued} wait. [Little's law](littles-law) says: requests inside =
        [throughput](throughput) × time inside. So 200 threads at 1 s each serve 200 a second, and
        400 users get a [latency](latency) of {median}.
      es: >-
        {busy} peticiones se ejecutan y {queued} esperan. La [ley de Little](littles-law) dice:
        peticiones dentro = [throughput](throughput) × tiempo dentro. Así, 200 hilos a 1 s cada una
        sirven 200 por segundo, y 400 usuarios ven una [latencia](latency) de {median}.
      ko: >-
        요청 {busy}개가 실행 중이고 {queued}개가 기다립니다. [리틀의 법칙](littles-law)에 따르면
        안에 있는 요청 수 = [처리량](throughput) × 머무는 시간입니다. 스레드 200개가 1초씩 쓰면 초당
        200개를 처리하고, 사용자 400명의 [지연 시간](latency)은 {median}입니다.
  - at: 8005ms
    text:
      en: >-
        You can find the same figures on a real server. In a long test, JMeter's Aggregate Report
        shows a Median of {median}, a Throughput near 200/sec and no errors. VisualVM's Threads tab
        shows {busy} `http-nio-8080-exec` threads, all sleeping. Queued requests have no thread, so
        it does not show them.
      es: >-
        En un servidor real verás las mismas cifras. En una prueba larga, el Aggregate Report de
        JMeter da una mediana de {median}, un throughput cercano a 200/s y ningún error. La pestaña
        Threads de VisualVM muestra {busy} hilos `http-nio-8080-exec`, todos dormidos. Las
        peticiones en cola no tienen hilo, así que ahí no salen.
      ko: >-
        실제 서버에서도 같은 수치를 볼 수 있습니다. 테스트를 오래 돌리면 JMeter의 Aggregate
        Report에서 중앙값은 {median}, 처리량은 초당 약 200이고 오류는 없습니다. VisualVM의 Threads
        탭에는 `http-nio-8080-exec` 스레드 {busy}개가 모두 잠들어 있습니다. 큐에 있는 요청은
        스레드가 없어서 거기에 보이지 않습니다.
  - at: 1025ms
    with: { work: 1 }
    text:
      en: >-
        Cut the wait to 50 ms, and the same 200 threads have served {fast} requests in the first
        second.
      es: >-
        Baja la espera a 50 ms y los mismos 200 hilos sirven {fast} peticiones en el primer segundo.
      ko: 기다리는 시간을 50ms로 줄이면 같은 스레드 200개가 첫 1초에 요청 {fast}개를 처리합니다.
  - at: 1025ms
    with: { work: 2 }
    text:
      en: >-
        But if those 50 ms hold one of the 10 connections of a [connection pool](connection-pool),
        it is {with-db} again. The law applies to every pool on the way, and the narrowest decides.
      es: >-
        Pero si esos 50 ms ocupan una de las 10 conexiones de un [pool de
        conexiones](connection-pool), vuelven a ser {with-db}. La ley vale para cada pool del
        camino, y manda el más estrecho.
      ko: >-
        하지만 그 50ms 동안 [커넥션 풀](connection-pool)의 커넥션 10개 중 하나를 쥐고 있으면 다시
        {with-db}개입니다. 이 법칙은 거쳐 가는 모든 풀에 적용되고, 가장 좁은 곳이 결과를 정합니다.
challenge:
  text:
    en: >-
      400 requests arrive a second, at random. Each waits 600 ms for another service, then holds a
      connection for 40 ms. Get the 99th [percentile](percentile) down to 800 ms, with at most 300
      threads and 20 connections.
    es: >-
      Llegan 400 peticiones por segundo, al azar. Cada una espera 600 ms a otro servicio y luego
      ocupa una conexión 40 ms. Baja el [percentil](percentile) 99 a 800 ms, con 300 hilos y 20
      conexiones como máximo.
    ko: >-
      요청이 초당 400개씩 불규칙하게 들어옵니다. 요청마다 다른 서비스를 600ms 기다린 뒤 커넥션을
      40ms 동안 씁니다. 스레드 300개, 커넥션 20개 이내로 99번째 [백분위수](percentile)를 800ms까지
      낮추세요.
  scenario:
    executors:
      server: { kind: tomcat, core: 200, max: 200 }
    resources:
      db: { permits: 10, timeout: 30s }
    tasks:
      request: [block: 600ms, use: { resource: db, steps: [block: 40ms] }]
    load:
      - { task: request, to: server, rate: 400, arrivals: poisson, until: 10s }
  controls:
    threads:
      label: { en: Tomcat's threads, es: Hilos de Tomcat, ko: 톰캣 스레드 수 }
      sets: [/executors/server/max, /executors/server/core]
      min: 50
      max: 500
    connections:
      label: { en: Connections, es: Conexiones, ko: 커넥션 수 }
      sets: [/resources/db/permits]
      min: 1
      max: 50
  goals:
    - label: { en: "Latency, p99", es: "Latencia, p99", ko: 지연 시간 p99 }
      of: /requests/request/latencyMs/p99
      atMost: 800ms
    - label: { en: Threads, es: Hilos, ko: 스레드 수 }
      of: /executors/server/largestPoolSize
      atMost: 300
    - label: { en: Connections in use, es: Conexiones en uso, ko: 사용 중인 커넥션 }
      of: /resources/db/largestInUse
      atMost: 20
  hint:
    en: >-
      Use Little's law twice: 400 × the seconds that a thread is held, and 400 × the seconds that a
      connection is held. Then add a little, as arrivals come in clumps.
    es: >-
      Aplica la ley de Little dos veces: 400 × los segundos que se ocupa un hilo, y 400 × los
      segundos que se ocupa una conexión. Luego añade un margen, porque las llegadas vienen a
      rachas.
    ko: >-
      리틀의 법칙을 두 번 쓰세요. 400 × 스레드를 쥐는 시간(초), 그리고 400 × 커넥션을 쥐는
      시간(초)입니다. 요청은 몰려서 오기도 하니 여유를 조금 더하세요.
