lesson: 1
id: or-timeout
title:
  en: "`orTimeout` does not stop the work"
  es: "`orTimeout` no detiene el trabajo"
  ko: "`orTimeout`은 작업을 멈추지 않는다"
intro:
  en: >-
    A slow service should not hold up your page. So each [`CompletableFuture`](completable-future)
    gets a [timeout](timeout) of 1 s and a fallback, and every caller has an answer in time. It
    looks safe. Watch the [pool](thread-pool).
  es: >-
    Un servicio lento no debería retrasar tu página. Por eso cada
    [`CompletableFuture`](completable-future) lleva un [timeout](timeout) de 1 s y un valor de
    reserva, y todo llamador tiene respuesta a tiempo. Parece seguro. Mira el [pool](thread-pool).
  ko: >-
    느린 서비스 때문에 페이지가 늦어져서는 안 됩니다. 그래서 모든
    [`CompletableFuture`](completable-future)에 1초
    [타임아웃](timeout)과 대체 값을 달았고, 호출자는 모두 제때 답을 받습니다. 안전해
    보입니다. [풀](thread-pool)을 지켜보세요.
code: |
  var io = Executors.newFixedThreadPool(2);

  String ask(URI uri) {
      return supplyAsync(() -> fetch(uri), io)
          .orTimeout(1, SECONDS)
          .exceptionally(e -> CACHED)
          .join();
  }
scenario:
  executors:
    io: { core: 2 }
  tasks:
    askSlow:
      - supplyAsync: { task: slowCall, to: io, as: call }
      - orTimeout: { future: call, after: 1s }
      - exceptionally: { future: call, task: useCache, as: answer }
      - join: { future: answer }
    askQuick:
      - supplyAsync: { task: quickCall, to: io, as: call }
      - orTimeout: { future: call, after: 1s }
      - exceptionally: { future: call, task: useCache, as: answer }
      - join: { future: answer }
    slowCall: [block: 6s, return: fresh]
    quickCall: [block: 400ms, return: fresh]
    useCache: [return: cached]
  load:
    - { task: askSlow, count: 2 }
    - { task: askQuick, at: 2s }
controls:
  fix:
    label:
      en: For the slow calls
      es: En las llamadas lentas
      ko: 느린 호출에 쓸 방법
    options:
      - label: "`orTimeout`"
      - label: "`completeOnTimeout`"
        set: { /tasks/askSlow/1: { completeOnTimeout: { future: call, after: 1s, value: cached } } }
      - label:
          en: "`cancel(true)` after 1 s"
          es: "`cancel(true)` tras 1 s"
          ko: 1초 뒤 `cancel(true)`
        set:
          /tasks/askSlow/1:
            try:
              steps: [get: { future: call, timeout: 1s }]
              catch: [cancel: { future: call, interrupt: true }]
      - label:
          en: A timeout of 0.9 s in the HTTP client
          es: Un timeout de 0,9 s en el cliente HTTP
          ko: HTTP 클라이언트에 0.9초 타임아웃
        set: { /tasks/slowCall: [block: 900ms, fail: request timed out] }
figures:
  which: { of: /tasks/7/task, is: quickCall }
  quick: { of: /tasks/7/outcome }
  answered: { of: /requests/askSlow/latencyMs/max, is: 1s }
  busy: { of: /now/io/activeCount, at: 1500ms, is: 2 }
  queued: { of: /now/io/queueSize, at: 3500ms, is: 1 }
  quick-waits: { of: /requests/askQuick/latencyMs/max, is: 1s }
  wasted: { of: /executors/io/wastedMs }
  busy-complete: { of: /now/io/activeCount, at: 3500ms, with: { fix: 1 }, is: 2 }
  busy-cancel: { of: /now/io/activeCount, at: 1500ms, with: { fix: 2 }, is: 2 }
  busy-client: { of: /now/io/activeCount, at: 2200ms, with: { fix: 3 }, is: 1 }
  quick-client: { of: /requests/askQuick/latencyMs/max, with: { fix: 3 }, is: 400ms }
question:
  text:
    en: >-
      Two calls that take 6 s time out after 1 s. A second later comes a healthy call, which needs
      0.4 s. What happens to it?
    es: >-
      Dos llamadas de 6 s agotan su timeout tras 1 s. Un segundo después llega una llamada sana,
      que necesita 0,4 s. ¿Qué le pasa?
    ko: 6초 걸리는 호출 두 개가 1초 만에 타임아웃됩니다. 그 1초 뒤에 0.4초면 되는 정상 호출이 옵니다. 이 호출은 어떻게 될까요?
  figure: quick
  choices:
    - text:
        en: It times out without ever running
        es: Agota su timeout sin llegar a ejecutarse
        ko: 실행되지도 못하고 타임아웃된다
      is: skipped
      why:
        en: The slow calls still hold both threads, and time in the queue counts towards the timeout.
        es: >-
          Las llamadas lentas siguen ocupando los dos hilos, y el tiempo en cola cuenta para el
          timeout.
        ko: 느린 호출이 여전히 두 스레드를 쥐고 있고, 큐에서 보낸 시간도 타임아웃에 포함됩니다.
    - text:
        en: "It runs at once: the timeouts freed both threads"
        es: "Se ejecuta enseguida: los timeouts liberaron los dos hilos"
        ko: "바로 실행된다: 타임아웃으로 두 스레드가 풀려났다"
      is: completed
      why:
        en: "`orTimeout` only fails the future. It does not touch the thread that is doing the work."
        es: "`orTimeout` solo hace fallar el future. No toca el hilo que está haciendo el trabajo."
        ko: "`orTimeout`은 Future를 실패시킬 뿐, 일하고 있는 스레드는 건드리지 않습니다."
    - text:
        en: It is rejected, because the pool is busy
        es: Se rechaza, porque el pool está ocupado
        ko: 풀이 바빠서 거부된다
      is: rejected
      why:
        en: The pool is busy, but a fixed pool's queue has no limit, so it takes the call.
        es: >-
          El pool está ocupado, pero la cola de un pool fijo no tiene límite, así que acepta la
          llamada.
        ko: 풀이 바쁘기는 하지만 고정 풀의 큐는 제한이 없어서 호출을 받아 줍니다.
moments:
  - at: 1500ms
    text:
      en: >-
        Both callers left with the fallback after {answered}. Yet {busy} [threads](thread) are
        still [blocked](blocking) in calls whose results will be thrown away. Together they waste
        {wasted}.
      es: >-
        Los dos llamadores se fueron con el valor de reserva tras {answered}. Pero {busy}
        [hilos](thread) siguen [bloqueados](blocking) en llamadas cuyo resultado se tirará. Entre
        los dos desperdician {wasted}.
      ko: >-
        두 호출자는 {answered} 만에 대체 값을 받고 떠났습니다. 그런데도 [스레드](thread)
        {busy}개는 결과가 버려질 호출에 여전히 [블로킹](blocking)되어 있습니다. 낭비되는
        시간을 합치면 {wasted}입니다.
  - at: 3500ms
    text:
      en: >-
        The healthy call is stuck in the [queue](queue). Its clock started when `orTimeout` was
        called, so it has timed out there, and will be skipped. One slow service now fails calls
        to all the others.
      es: >-
        La llamada sana está atascada en la [cola](queue). Su reloj empezó al llamar a
        `orTimeout`, así que ha caducado ahí y no se ejecutará. Un servicio lento hace fallar
        ahora las llamadas a todos los demás.
      ko: >-
        정상 호출이 [큐](queue)에 갇혀 있습니다. 시간은 `orTimeout`을 호출한 순간부터
        재므로 큐 안에서 타임아웃되었고, 실행되지 않고 건너뜁니다. 느린 서비스 하나가 다른 서비스로 가는
        호출까지 실패시킵니다.
  - at: 1500ms
    with: { fix: 2 }
    text:
      en: >-
        [Cancelling](cancel) does not help. On a `CompletableFuture`, `cancel(true)` never
        [interrupts](interrupt), and {busy-cancel} threads are still taken. Nor does
        `completeOnTimeout`, which only gives a value in place of the exception.
      es: >-
        [Cancelar](cancel) no ayuda. En un `CompletableFuture`, `cancel(true)` nunca
        [interrumpe](interrupt), y {busy-cancel} hilos siguen ocupados. Tampoco ayuda
        `completeOnTimeout`, que solo da un valor en lugar de la excepción.
      ko: >-
        [취소](cancel)해도 소용없습니다. `CompletableFuture`의
        `cancel(true)`는 [인터럽트](interrupt)하지 않아서 스레드
        {busy-cancel}개가 그대로 묶여 있습니다. `completeOnTimeout`도 예외 대신
        값을 줄 뿐 마찬가지입니다.
  - at: 2200ms
    with: { fix: 3 }
    text:
      en: >-
        Put a timeout where the waiting happens: in the HTTP client or the database driver. Now
        the slow calls really end, and the healthy one finds a thread and answers in
        {quick-client}.
      es: >-
        Pon el timeout donde se espera: en el cliente HTTP o en el driver de la base de datos.
        Ahora las llamadas lentas terminan de verdad, y la sana encuentra hilo y responde en
        {quick-client}.
      ko: >-
        타임아웃은 실제로 기다리는 곳, 즉 HTTP 클라이언트나 데이터베이스 드라이버에 거세요. 이제 느린
        호출이 정말로 끝나고, 정상 호출은 스레드를 받아 {quick-client} 만에 응답합니다.
challenge:
  text:
    en: >-
      Each second brings one call that hangs for 8 s and two healthy ones of 0.4 s. All have an
      `orTimeout` of 1 s. Get all 16 healthy calls answered, with at most 3 threads.
    es: >-
      Cada segundo llega una llamada que se cuelga 8 s y dos sanas de 0,4 s. Todas llevan un
      `orTimeout` de 1 s. Consigue respuesta para las 16 llamadas sanas, con 3 hilos como mucho.
    ko: >-
      매초 8초 동안 멈추는 호출 하나와 0.4초짜리 정상 호출 둘이 옵니다. 모두 1초
      `orTimeout`이 걸려 있습니다. 스레드 3개 이하로 정상 호출 16개가 모두 응답을 받게
      하세요.
  scenario:
    executors:
      io: { core: 2 }
    tasks:
      askSlow:
        - supplyAsync: { task: slowCall, to: io, as: call }
        - orTimeout: { future: call, after: 1s }
        - try: { steps: [join: { future: call }], catch: [log: using the cache] }
      askQuick:
        - supplyAsync: { task: quickCall, to: io, as: call }
        - orTimeout: { future: call, after: 1s }
        - join: { future: call }
      slowCall: [block: 8s]
      quickCall: [block: 400ms]
    load:
      - { task: askSlow, rate: 1, count: 8 }
      - { task: askQuick, at: 250ms, rate: 2, count: 16 }
  controls:
    client:
      label:
        en: The HTTP client's timeout
        es: Timeout del cliente HTTP
        ko: HTTP 클라이언트 타임아웃
      options:
        - label:
            en: None
            es: Ninguno
            ko: 없음
        - label:
            en: 5 s
            es: 5 s
            ko: 5초
          set: { /tasks/slowCall: [block: 5s, fail: request timed out] }
        - label:
            en: 1.5 s
            es: 1,5 s
            ko: 1.5초
          set: { /tasks/slowCall: [block: 1500ms, fail: request timed out] }
        - label:
            en: 0.3 s
            es: 0,3 s
            ko: 0.3초
          set:
            /tasks/slowCall: [block: 300ms, fail: request timed out]
            /tasks/quickCall: [block: 300ms, fail: request timed out]
    then:
      label:
        en: After `orTimeout`
        es: Tras `orTimeout`
        ko: "`orTimeout` 뒤에"
      options:
        - label:
            en: Just log it
            es: Solo registrarlo
            ko: 로그만 남김
        - label: "`cancel(true)`"
          set: { /tasks/askSlow/2/try/catch: [cancel: { future: call, interrupt: true }] }
    threads:
      label:
        en: Threads
        es: Hilos
        ko: 스레드 수
      sets: [/executors/io/core]
      min: 1
      max: 12
  goals:
    - label:
        en: Healthy calls answered
        es: Llamadas sanas respondidas
        ko: 응답받은 정상 호출 수
      of: /requests/askQuick/completed
      atLeast: 16
    - label:
        en: Threads
        es: Hilos
        ko: 스레드 수
      of: /executors/io/largestPoolSize
      atMost: 3
  hint:
    en: >-
      One hung call a second takes a thread for each second that it lasts. Only one of these
      settings makes it end sooner, and it applies to the healthy calls too.
    es: >-
      Una llamada colgada por segundo ocupa un hilo por cada segundo que dura. Solo uno de estos
      ajustes la hace terminar antes, y también se aplica a las llamadas sanas.
    ko: 멈추는 호출이 매초 하나씩 오면, 그 호출이 지속되는 초만큼 스레드가 필요합니다. 호출을 일찍 끝내는 설정은 하나뿐이고, 그 설정은 정상 호출에도 적용됩니다.
