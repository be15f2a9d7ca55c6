lesson: 1
id: three-models
title:
  en: Three models, face to face
  es: Tres modelos, cara a cara
  ko: 세 가지 모델 맞대결
intro:
  en: >-
    A Spring server can run its requests on [Tomcat's](tomcat) pool of 200, on an [event
    loop](event-loop), or on [virtual threads](virtual-thread). None is simply the fastest. It
    depends on what a request does with its time.
  es: >-
    Un servidor Spring puede ejecutar sus peticiones en el pool de 200 de [Tomcat](tomcat), en un
    [event loop](event-loop) o en [hilos virtuales](virtual-thread). Ninguno es el más rápido sin
    más. Depende de en qué gasta su tiempo cada petición.
  ko: >-
    스프링 서버는 요청을 스레드 200개짜리 [톰캣](tomcat) 풀, [이벤트 루프](event-loop), [가상
    스레드](virtual-thread) 중 하나에서 실행할 수 있습니다. 언제나 가장 빠른 것은 없습니다. 요청이
    시간을 어디에 쓰는지에 달려 있습니다.
code: |
  // spring.threads.virtual.enabled=true

  @PostMapping("/thumbnail")
  byte[] thumbnail(@RequestBody byte[] image) {
      return resize(image);  // 100 ms CPU
  }
scenario:
  cpus: 4
  executors:
    server: { kind: virtual }
  tasks:
    request: [cpu: 100ms]
  load:
    - { task: request, to: server, count: 200 }
controls:
  app:
    label: { en: Application, es: Aplicación, ko: 애플리케이션 }
    options:
      - label: { en: "Thumbnails: computes", es: "Miniaturas: calcula", ko: "썸네일: 계산" }
      - label:
          en: "Gateway: non-blocking calls"
          es: "Gateway: llamadas no bloqueantes"
          ko: "게이트웨이: 논블로킹 호출"
        set:
          /tasks/request: [await: 1s]
          /load/0: { task: request, to: server, rate: 400, until: 5s }
      - label:
          en: "Shop: blocking calls"
          es: "Tienda: llamadas bloqueantes"
          ko: "쇼핑몰: 블로킹 호출"
        set:
          /tasks/request: [block: 200ms]
          /load/0: { task: request, to: server, rate: 100, until: 5s }
  model:
    label: { en: Model, es: Modelo, ko: 모델 }
    options:
      - label: { en: Virtual threads, es: Hilos virtuales, ko: 가상 스레드 }
      - label: { en: Tomcat's pool, es: Pool de Tomcat, ko: 톰캣 풀 }
        set: { /executors/server/kind: tomcat }
      - label: { en: Event loop, es: Event loop, ko: 이벤트 루프 }
        set: { /executors/server/kind: event-loop }
figures:
  end: { of: /endMs }
  end-tomcat: { of: /endMs, with: { model: 1 }, is: 5s }
  end-loop: { of: /endMs, with: { model: 2 }, is: 5s }
  gateway-tomcat: { of: /requests/request/latencyMs/max, with: { app: 1, model: 1 } }
  gateway-loop: { of: /requests/request/latencyMs/max, with: { app: 1, model: 2 } }
  loops: { of: /executors/server/largestPoolSize, with: { app: 1, model: 2 } }
  gateway-virtual: { of: /requests/request/latencyMs/max, with: { app: 1 }, is: 1s }
  shop-loop: { of: /requests/request/latencyMs/max, with: { app: 2, model: 2 } }
  shop-virtual: { of: /requests/request/latencyMs/max, with: { app: 2 } }
  shop-tomcat: { of: /requests/request/latencyMs/max, with: { app: 2, model: 1 }, is: 200ms }
question:
  text:
    en: >-
      On 4 [processors](processor), Tomcat's pool makes 200 thumbnails in {end-tomcat}. You switch
      on virtual threads. How long does it take now?
    es: >-
      Con 4 [procesadores](processor), el pool de Tomcat hace 200 miniaturas en {end-tomcat}.
      Activas los hilos virtuales. ¿Cuánto tarda ahora?
    ko: >-
      [프로세서](processor) 4개에서 톰캣 풀은 썸네일 200개를 {end-tomcat} 만에 만듭니다. 가상
      스레드를 켜면 얼마나 걸릴까요?
  figure: end
  choices:
    - text:
        en: About the same
        es: Más o menos lo mismo
        ko: 거의 같습니다
      atLeast: 4s
      atMost: 6s
      why:
        en: The models differ in how they wait, and this work never waits.
        es: Los modelos se diferencian en cómo esperan, y este trabajo nunca espera.
        ko: 세 모델은 기다리는 방식이 다른데, 이 일에는 기다림이 없습니다.
    - text:
        en: "Much less: virtual threads are faster"
        es: "Mucho menos: los hilos virtuales son más rápidos"
        ko: "훨씬 짧습니다: 가상 스레드가 더 빠릅니다"
      atMost: 3999ms
      why:
        en: They are cheaper, not faster. The same four processors do the same sums.
        es: >-
          Son más baratos, no más rápidos. Los mismos cuatro procesadores hacen las mismas cuentas.
        ko: 더 가벼울 뿐 더 빠르지는 않습니다. 같은 프로세서 네 개가 같은 계산을 합니다.
    - text:
        en: "Much more: 4 [carriers](carrier) replace 200 threads"
        es: "Mucho más: 4 [carriers](carrier) sustituyen a 200 hilos"
        ko: "훨씬 깁니다: 스레드 200개가 [캐리어](carrier) 4개로 줄어듭니다"
      atLeast: 6001ms
      why:
        en: Only four of those 200 could compute at a time anyway.
        es: De esos 200, solo cuatro podían calcular a la vez de todos modos.
        ko: 그 200개 중에서도 한 번에 계산할 수 있는 것은 어차피 넷뿐이었습니다.
moments:
  - at: 2s
    text:
      en: >-
        Every processor is busy, and the run takes {end}, as on the other two models. For
        [CPU-bound](cpu-bound) work they differ only in fairness: Tomcat's threads take turns, while
        here a request waits until those ahead of it are done.
      es: >-
        Todos los procesadores están ocupados y todo tarda {end}, igual que con los otros dos
        modelos. Con trabajo [limitado por CPU](cpu-bound) solo cambia el reparto: los hilos de
        Tomcat se turnan, mientras que aquí una petición espera a que acaben las de delante.
      ko: >-
        프로세서가 모두 바쁘고, 다른 두 모델과 똑같이 {end} 걸립니다. [CPU 바운드](cpu-bound)
        작업에서 다른 점은 공평함뿐입니다. 톰캣의 스레드는 번갈아 실행되지만, 여기서는 앞선 요청이
        끝나야 차례가 옵니다.
  - at: 3s
    with: { app: 1, model: 1 }
    text:
      en: >-
        A gateway gets 400 requests a second, and each waits 1 s. By [Little's law](littles-law)
        that takes 400 threads. Tomcat has 200, so its [queue](queue) grows, and the slowest request
        takes {gateway-tomcat}.
      es: >-
        Un gateway recibe 400 peticiones por segundo y cada una espera 1 s. Por la [ley de
        Little](littles-law) hacen falta 400 hilos. Tomcat tiene 200, así que su [cola](queue) crece
        y la petición más lenta tarda {gateway-tomcat}.
      ko: >-
        게이트웨이에 초당 400개의 요청이 들어와 각각 1초를 기다립니다. [리틀의
        법칙](littles-law)으로는 스레드 400개가 필요합니다. 톰캣에는 200개뿐이라 [큐](queue)가
        길어지고, 가장 느린 요청은 {gateway-tomcat} 걸립니다.
  - at: 3s
    with: { app: 1, model: 2 }
    text:
      en: >-
        An event loop serves the same load in {gateway-loop} on {loops} threads, because its calls
        are [non-blocking](non-blocking). Virtual threads do as well, with one for each request.
      es: >-
        Un event loop sirve la misma carga en {gateway-loop} con {loops} hilos, porque sus llamadas
        son [no bloqueantes](non-blocking). Los hilos virtuales lo hacen igual de bien, con uno por
        petición.
      ko: >-
        이벤트 루프는 호출이 [논블로킹](non-blocking)이어서 같은 부하를 스레드 {loops}개로
        {gateway-loop} 만에 처리합니다. 가상 스레드도 요청마다 하나씩 써서 같은 결과를 냅니다.
  - at: 3s
    with: { app: 2, model: 2 }
    text:
      en: >-
        A shop's libraries [block](blocking) for 200 ms, 100 times a second. That light load brings
        the event loop down: the slowest request takes {shop-loop}.
      es: >-
        Las librerías de una tienda [bloquean](blocking) 200 ms, 100 veces por segundo. Esa carga
        ligera tumba el event loop: la petición más lenta tarda {shop-loop}.
      ko: >-
        쇼핑몰의 라이브러리는 초당 100번, 200ms씩 [블로킹](blocking)합니다. 이 가벼운 부하에 이벤트
        루프가 무너져서, 가장 느린 요청은 {shop-loop} 걸립니다.
  - at: 3s
    with: { app: 2 }
    text:
      en: >-
        Virtual threads run that same blocking code in {shop-virtual}. So does Tomcat's pool, at
        this load. Change models when you run out of threads, not before.
      es: >-
        Los hilos virtuales ejecutan ese mismo código bloqueante en {shop-virtual}. El pool de
        Tomcat también, con esta carga. Cambia de modelo cuando te quedes sin hilos, no antes.
      ko: >-
        가상 스레드는 같은 블로킹 코드를 {shop-virtual} 만에 실행합니다. 이 정도 부하라면 톰캣 풀도
        마찬가지입니다. 모델은 스레드가 모자랄 때 바꾸면 됩니다.
challenge:
  text:
    en: >-
      Choose a model for each application. The chat holds 900 non-blocking calls open for 3 s each,
      and keeps a 1 MB buffer in a [ThreadLocal](thread-local), so it can afford 200 threads. The
      shop blocks for 1 s, 300 times a second. The reports compute for 2 s, eight at once, and their
      health check must still answer in 100 ms. No chat or order may be over 200 ms late.
    es: >-
      Elige un modelo para cada aplicación. El chat mantiene abiertas 900 llamadas no bloqueantes de
      3 s y guarda un búfer de 1 MB en un [ThreadLocal](thread-local), así que puede permitirse 200
      hilos. La tienda bloquea 1 s, 300 veces por segundo. Los informes calculan 2 s, ocho a la vez,
      y su health check debe responder aun así en 100 ms. Ningún chat ni pedido puede retrasarse más
      de 200 ms.
    ko: >-
      애플리케이션마다 모델을 고르세요. 채팅은 3초짜리 논블로킹 호출 900개를 열어 두고,
      [ThreadLocal](thread-local)에 1MB 버퍼를 두기 때문에 스레드는 200개까지만 감당합니다. 쇼핑몰은
      초당 300번, 1초씩 블로킹합니다. 보고서는 여덟 개가 동시에 2초씩 계산하는데, 그동안에도 헬스
      체크는 100ms 안에 응답해야 합니다. 채팅과 주문은 200ms 넘게 늦으면 안 됩니다.
  scenario:
    cpus: 4
    executors:
      chat: { kind: tomcat }
      shop: { kind: tomcat }
      reports: { kind: tomcat }
    state:
      buffer: { kind: thread-local, size: 1MB }
    tasks:
      listen: [set: buffer, await: 3s]
      order: [block: 1s]
      report: [cpu: 2s]
      health: [cpu: 1ms]
    load:
      - { task: listen, to: chat, rate: 300, until: 4s }
      - { task: order, to: shop, rate: 300, until: 4s }
      - { task: report, to: reports, count: 8 }
      - { task: health, to: reports, at: 500ms, rate: 2, count: 6 }
  controls:
    chat:
      label: { en: Chat, es: Chat, ko: 채팅 }
      options:
        - label: { en: Tomcat's pool, es: Pool de Tomcat, ko: 톰캣 풀 }
        - label: { en: Event loop, es: Event loop, ko: 이벤트 루프 }
          set: { /executors/chat/kind: event-loop }
        - label: { en: Virtual threads, es: Hilos virtuales, ko: 가상 스레드 }
          set: { /executors/chat/kind: virtual }
    shop:
      label: { en: Shop, es: Tienda, ko: 쇼핑몰 }
      options:
        - label: { en: Tomcat's pool, es: Pool de Tomcat, ko: 톰캣 풀 }
        - label: { en: Event loop, es: Event loop, ko: 이벤트 루프 }
          set: { /executors/shop/kind: event-loop }
        - label: { en: Virtual threads, es: Hilos virtuales, ko: 가상 스레드 }
          set: { /executors/shop/kind: virtual }
    reports:
      label: { en: Reports, es: Informes, ko: 보고서 }
      options:
        - label: { en: Tomcat's pool, es: Pool de Tomcat, ko: 톰캣 풀 }
        - label: { en: Event loop, es: Event loop, ko: 이벤트 루프 }
          set: { /executors/reports/kind: event-loop }
        - label: { en: Virtual threads, es: Hilos virtuales, ko: 가상 스레드 }
          set: { /executors/reports/kind: virtual }
  goals:
    - label:
        en: "Chat: the slowest request"
        es: "Chat: la petición más lenta"
        ko: "채팅: 가장 느린 요청"
      of: /requests/listen/latencyMs/max
      atMost: 3200ms
    - label:
        en: "Chat: threads, each with a buffer"
        es: "Chat: hilos, cada uno con su búfer"
        ko: "채팅: 버퍼를 가진 스레드 수"
      of: /executors/chat/largestPoolSize
      atMost: 200
    - label:
        en: "Shop: the slowest order"
        es: "Tienda: el pedido más lento"
        ko: "쇼핑몰: 가장 느린 주문"
      of: /requests/order/latencyMs/max
      atMost: 1200ms
    - label:
        en: "Reports: the slowest health check"
        es: "Informes: el health check más lento"
        ko: "보고서: 가장 느린 헬스 체크"
      of: /requests/health/latencyMs/max
      atMost: 100ms
  hint:
    en: >-
      Each model wins once. Which waits with the fewest threads? Which can block without running
      out? Which makes long computations take turns?
    es: >-
      Cada modelo gana una vez. ¿Cuál espera con menos hilos? ¿Cuál puede bloquear sin quedarse sin
      ellos? ¿Cuál obliga a turnarse a los cálculos largos?
    ko: >-
      모델마다 한 번씩 이깁니다. 가장 적은 스레드로 기다리는 것은? 블로킹해도 스레드가 바닥나지 않는
      것은? 긴 계산을 번갈아 실행시키는 것은?
