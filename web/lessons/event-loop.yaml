lesson: 1
id: event-loop
title:
  en: The event loop, and backpressure
  es: El event loop y la contrapresión
  ko: 이벤트 루프와 백프레셔
intro:
  en: >-
    WebFlux and Netty serve every request on a few [threads](thread), called [event
    loops](event-loop). Their calls are [non-blocking](non-blocking): they say what to do when the
    answer comes, and return. This server has just one loop.
  es: >-
    WebFlux y Netty atienden todas las peticiones con unos pocos [hilos](thread), llamados [event
    loops](event-loop). Sus llamadas son [no bloqueantes](non-blocking): dicen qué hacer cuando
    llegue la respuesta y retornan. Este servidor tiene un solo loop.
  ko: >-
    WebFlux와 Netty는 [이벤트 루프](event-loop)라는 몇 안 되는 [스레드](thread)로 모든 요청을
    처리합니다. 호출은 [논블로킹](non-blocking)입니다. 응답이 오면 할 일만 정해 두고 바로
    돌아옵니다. 이 서버에는 루프가 하나뿐입니다.
code: |
  @GetMapping("/price")
  Mono<Price> price() {
      return webClient.get()
          .uri("/slow")             // 2 s
          .retrieve()
          .bodyToMono(Price.class);
  }
scenario:
  executors:
    loop: { kind: event-loop, threads: 1, threadPrefix: reactor-http-nio- }
  tasks:
    request: [await: 2s]
  load:
    - { task: request, to: loop, count: 8 }
controls:
  work:
    label: { en: The work, es: El trabajo, ko: 작업 종류 }
    options:
      - label: { en: A non-blocking call, es: Una llamada no bloqueante, ko: 논블로킹 호출 }
      - label: { en: JDBC on the loop, es: JDBC en el loop, ko: 루프에서 JDBC 호출 }
        set: { /tasks/request: [block: 2s] }
      - label:
          en: JDBC on `boundedElastic()`
          es: JDBC en `boundedElastic()`
          ko: "`boundedElastic()`에서 JDBC 호출"
        set:
          /executors/elastic: { kind: bounded-elastic, threadPrefix: boundedElastic- }
          /tasks/request: [offload: { to: elastic, steps: [block: 2s] }]
      - label:
          en: A stream that can wait
          es: Un flujo que puede esperar
          ko: 기다릴 수 있는 스트림
        set:
          /tasks/request: [stream: { count: 40, prefetch: 4, steps: [await: 400ms] }]
          /load/0/count: 1
      - label:
          en: "A stream that cannot: drop"
          es: "Un flujo que no puede: descartar"
          ko: "기다릴 수 없는 스트림: 버리기"
        set:
          /tasks/request:
            - stream:
                every: 100ms
                count: 40
                onBackpressure: drop
                prefetch: 4
                steps: [await: 400ms]
          /load/0/count: 1
      - label:
          en: "A stream that cannot: buffer"
          es: "Un flujo que no puede: acumular"
          ko: "기다릴 수 없는 스트림: 버퍼에 쌓기"
        set:
          /tasks/request:
            - stream:
                every: 100ms
                count: 40
                onBackpressure: buffer
                prefetch: 4
                steps: [await: 400ms]
          /load/0/count: 1
figures:
  end: { of: /endMs }
  threads: { of: /executors/loop/largestPoolSize, is: 1 }
  end-blocked: { of: /endMs, with: { work: 1 } }
  end-offloaded: { of: /endMs, with: { work: 2 } }
  elastic: { of: /executors/elastic/largestPoolSize, with: { work: 2 } }
  emitted: { of: "/streams/request[0]/emitted", with: { work: 3 }, at: 500ms }
  received: { of: "/streams/request[0]/received", with: { work: 3 }, is: 40 }
  dropped: { of: "/streams/request[0]/dropped", with: { work: 4 } }
  buffered: { of: "/streams/request[0]/largestBuffer", with: { work: 5 } }
question:
  text:
    en: >-
      Eight requests arrive at once, and each calls a service that takes 2 s. On one thread, when is
      the last one answered?
    es: >-
      Llegan ocho peticiones de golpe y cada una llama a un servicio que tarda 2 s. Con un solo
      hilo, ¿cuándo se responde la última?
    ko: >-
      요청 여덟 개가 한꺼번에 들어와 각각 2초 걸리는 서비스를 호출합니다. 스레드가 하나라면 마지막
      응답은 언제 나갈까요?
  figure: end
  choices:
    - text:
        en: "After 16 s: one thread does one thing at a time"
        es: "A los 16 s: un hilo hace una cosa cada vez"
        ko: "16초 뒤: 스레드 하나는 한 번에 한 가지만 합니다"
      is: 16s
      why:
        en: >-
          It does, but waiting is not one of those things. It sends all eight calls and is free
          again.
        es: >-
          Es cierto, pero esperar no es una de esas cosas. Envía las ocho llamadas y vuelve a quedar
          libre.
        ko: >-
          그렇긴 하지만 기다리는 것은 일이 아닙니다. 호출 여덟 개를 모두 보내고 나면 스레드는 다시
          한가합니다.
    - text:
        en: After 2 s
        es: A los 2 s
        ko: 2초 뒤
      is: 2s
      why:
        en: All eight waits overlap, and none of them holds the thread.
        es: Las ocho esperas se solapan y ninguna ocupa el hilo.
        ko: 여덟 번의 기다림이 모두 겹치고, 어느 것도 스레드를 붙잡지 않습니다.
    - text:
        en: "Sooner than 2 s: reactive code is faster"
        es: "Antes de 2 s: el código reactivo es más rápido"
        ko: "2초보다 빨리: 리액티브 코드는 더 빠릅니다"
      atMost: 1900ms
      why:
        en: The other service still takes 2 s. An event loop saves threads, not time.
        es: El otro servicio sigue tardando 2 s. Un event loop ahorra hilos, no tiempo.
        ko: 상대 서비스는 여전히 2초 걸립니다. 이벤트 루프가 아끼는 것은 시간이 아니라 스레드입니다.
moments:
  - at: 1s
    text:
      en: >-
        Eight requests are under way, and the one thread is idle. Each request is only a callback,
        waiting for its answer. All are done after {end}.
      es: >-
        Hay ocho peticiones en curso y el único hilo está libre. Cada petición es solo un callback
        que espera su respuesta. Todas terminan a los {end}.
      ko: >-
        요청 여덟 개가 진행 중인데 하나뿐인 스레드는 놀고 있습니다. 각 요청은 응답을 기다리는 콜백일
        뿐입니다. 모두 {end} 만에 끝납니다.
  - at: 1s
    with: { work: 1 }
    text:
      en: >-
        JDBC [blocks](blocking). One query holds the loop, and every other request on it stands
        still. The same eight now take {end-blocked}.
      es: >-
        JDBC [bloquea](blocking). Una consulta ocupa el loop y todas sus demás peticiones se quedan
        paradas. Las mismas ocho tardan ahora {end-blocked}.
      ko: >-
        JDBC는 [블로킹](blocking)합니다. 쿼리 하나가 루프를 붙잡으면 그 루프의 다른 요청이 모두
        멈춥니다. 같은 여덟 개가 이제 {end-blocked} 걸립니다.
  - at: 1s
    with: { work: 2 }
    executor: elastic
    text:
      en: >-
        `subscribeOn(Schedulers.boundedElastic())` brings it back to {end-offloaded}. The blocking
        has not gone away: it has moved to {elastic} threads that are meant for it.
      es: >-
        `subscribeOn(Schedulers.boundedElastic())` lo devuelve a {end-offloaded}. El bloqueo no ha
        desaparecido: se ha mudado a {elastic} hilos pensados para eso.
      ko: >-
        `subscribeOn(Schedulers.boundedElastic())`을 쓰면 다시 {end-offloaded}입니다. 블로킹이
        사라진 것은 아닙니다. 그 용도로 마련된 스레드 {elastic}개로 옮겨 갔을 뿐입니다.
  - at: 500ms
    with: { work: 3 }
    text:
      en: >-
        With no thread to hold it up, what stops a fast source? The subscriber's [demand](demand).
        This source has 40 items and has sent only the {emitted} that were requested. That is
        [backpressure](backpressure), and all {received} arrive.
      es: >-
        Sin un hilo que la frene, ¿qué detiene a una fuente rápida? La [demanda](demand) del
        suscriptor. Esta fuente tiene 40 elementos y solo ha enviado los {emitted} que le pidieron.
        Eso es la [contrapresión](backpressure), y llegan los {received}.
      ko: >-
        붙잡는 스레드가 없다면 빠른 소스는 무엇이 멈출까요? 구독자의 [요청량](demand)입니다. 이
        소스에는 항목이 40개 있지만 요청받은 {emitted}개만 보냈습니다. 이것이
        [백프레셔](backpressure)이고, {received}개가 모두 도착합니다.
  - at: 3s
    with: { work: 4 }
    text:
      en: >-
        A clock or a price feed cannot wait, so something has to give. `onBackpressureDrop()` loses
        {dropped} of the 40. `onBackpressureBuffer()` loses none, but piles up {buffered}, and would
        grow for as long as the feed lasts.
      es: >-
        Un reloj o un feed de precios no puede esperar, así que algo tiene que ceder.
        `onBackpressureDrop()` pierde {dropped} de los 40. `onBackpressureBuffer()` no pierde
        ninguno, pero acumula {buffered}, y seguiría creciendo mientras dure el feed.
      ko: >-
        시계나 시세 피드는 기다려 주지 않으니 무언가는 포기해야 합니다. `onBackpressureDrop()`은
        40개 중 {dropped}개를 버립니다. `onBackpressureBuffer()`는 버리지 않는 대신 {buffered}개를
        쌓아 두고, 피드가 이어지는 한 계속 늘어납니다.
challenge:
  text:
    en: >-
      Twelve reports arrive at once, each with a 1 s JDBC call, and the pings of other users freeze.
      Answer every ping within 100 ms and every report within 2 s. The database allows `elastic` 8
      threads at most.
    es: >-
      Llegan doce informes de golpe, cada uno con una llamada JDBC de 1 s, y los pings de los demás
      usuarios se congelan. Responde cada ping en 100 ms y cada informe en 2 s. La base de datos
      admite como mucho 8 hilos de `elastic`.
    ko: >-
      1초짜리 JDBC 호출을 하는 보고서 요청 열두 개가 한꺼번에 들어오자 다른 사용자의 핑이 멈춥니다.
      핑은 모두 100ms, 보고서는 모두 2초 안에 응답하세요. 데이터베이스 때문에 `elastic`의 스레드는
      8개까지입니다.
  scenario:
    executors:
      loop: { kind: event-loop, threads: 2, threadPrefix: reactor-http-nio- }
      elastic: { kind: bounded-elastic, max: 2, threadPrefix: boundedElastic- }
    tasks:
      ping: [await: 50ms]
      report: [block: 1s]
    load:
      - { task: ping, to: loop, rate: 10, until: 6s }
      - { task: report, to: loop, at: 1s, count: 12 }
  controls:
    call:
      label: { en: The JDBC call, es: La llamada JDBC, ko: JDBC 호출 }
      options:
        - label: "`Mono.fromCallable(…)`"
        - label:
            en: The same, with `subscribeOn(elastic)`
            es: Lo mismo, con `subscribeOn(elastic)`
            ko: 여기에 `subscribeOn(elastic)` 추가
          set: { /tasks/report: [offload: { to: elastic, steps: [block: 1s] }] }
        - label: "`elastic.submit(…).get()`"
          set:
            /tasks/report:
              - submit: { to: elastic, steps: [block: 1s], as: rows }
              - get: { future: rows }
    loops:
      label: { en: Loops, es: Loops, ko: 루프 수 }
      sets: [/executors/loop/threads]
      min: 1
      max: 8
    elastic:
      label: { en: Threads of `elastic`, es: Hilos de `elastic`, ko: "`elastic`의 스레드 수" }
      sets: [/executors/elastic/max]
      min: 1
      max: 20
  goals:
    - label: { en: The slowest ping, es: El ping más lento, ko: 가장 느린 핑 }
      of: /requests/ping/latencyMs/max
      atMost: 100ms
    - label: { en: The slowest report, es: El informe más lento, ko: 가장 느린 보고서 }
      of: /requests/report/latencyMs/max
      atMost: 2s
    - label: { en: Threads of `elastic`, es: Hilos de `elastic`, ko: "`elastic`의 스레드 수" }
      of: /executors/elastic/largestPoolSize
      atMost: 8
  hint:
    en: >-
      More loops only give you more loops to block. Which call leaves the loop free while it waits?
      Then count: twelve reports, two rounds.
    es: >-
      Más loops solo te dan más loops que bloquear. ¿Qué llamada deja libre el loop mientras espera?
      Luego echa cuentas: doce informes, dos rondas.
    ko: >-
      루프를 늘려 봐야 막히는 루프만 늘어납니다. 기다리는 동안 루프를 놓아주는 호출은 어느 것일까요?
      그다음은 계산입니다. 보고서 열두 개를 두 번에 끝내야 합니다.
