lesson: 1
id: why-async
title:
  en: Why async?
  es: ¿Por qué asíncrono?
  ko: 왜 비동기인가
intro:
  en: >-
    A page needs two queries of 2 s each. `submit` hands a [task](task) to another
    [thread](thread) and returns at once with a [future](future). `get` waits for that future's
    result. Let us see what that buys.
  es: >-
    Una página necesita dos consultas de 2 s cada una. `submit` entrega una [tarea](task) a otro
    [hilo](thread) y devuelve enseguida un [future](future). `get` espera su resultado. Veamos qué
    se gana con eso.
  ko: >-
    어떤 페이지에 2초짜리 쿼리가 두 개 필요합니다. `submit`은 [작업](task)을 다른
    [스레드](thread)에 넘기고 곧바로 [Future](future)를 돌려줍니다. `get`은 그
    결과를 기다립니다. 이렇게 하면 무엇을 얻는지 봅시다.
code: |
  var pool = Executors.newFixedThreadPool(2);

  var user = pool.submit(this::findUser);
  user.get();   // 2 s
  var orders = pool.submit(this::findOrders);
  orders.get(); // 2 s
scenario:
  executors:
    pool: { core: 2 }
  tasks:
    request:
      - submit: { task: findUser, to: pool, as: user }
      - get: { future: user }
      - submit: { task: findOrders, to: pool, as: orders }
      - get: { future: orders }
      - log: page sent
    findUser: [block: 2s]
    findOrders: [block: 2s]
    sendMail: [block: 3s]
  load:
    - { task: request }
controls:
  order:
    label:
      en: The two queries
      es: Las dos consultas
      ko: 두 쿼리
    options:
      - label: "`submit`, `get`, `submit`, `get`"
      - label: "`submit`, `submit`, `get`, `get`"
        set:
          /tasks/request/1: { submit: { task: findOrders, to: pool, as: orders } }
          /tasks/request/2: { get: { future: user } }
  mail:
    label:
      en: Then a mail of 3 s
      es: Después, un correo de 3 s
      ko: 그다음 3초짜리 메일
    options:
      - label:
          en: No mail
          es: Sin correo
          ko: 보내지 않음
      - label: "`sendMail()`"
        set: { /tasks/request/4: { block: 3s } }
      - label: "`pool.submit(this::sendMail)`"
        set: { /tasks/request/4: { submit: { task: sendMail, to: pool } } }
  threads:
    label:
      en: Threads
      es: Hilos
      ko: 스레드 수
    sets: [/executors/pool/core]
    min: 1
    max: 4
figures:
  page: { of: /requests/request/latencyMs/max }
  busy: { of: /now/pool/activeCount, at: 3s, is: 1 }
  page-both: { of: /requests/request/latencyMs/max, with: { order: 1 } }
  busy-both: { of: /now/pool/activeCount, at: 1s, with: { order: 1 }, is: 2 }
  page-own-mail: { of: /requests/request/latencyMs/max, with: { order: 1, mail: 1 } }
  page-mail: { of: /requests/request/latencyMs/max, with: { order: 1, mail: 2 } }
  busy-mail: { of: /now/pool/activeCount, at: 3s, with: { order: 1, mail: 2 }, is: 1 }
  page-one: { of: /requests/request/latencyMs/max, with: { order: 1, threads: 1 }, is: 4s }
  queued-one: { of: /now/pool/queueSize, at: 1s, with: { order: 1, threads: 1 }, is: 1 }
question:
  text:
    en: Both queries go to a [pool](thread-pool) of two threads. How long does this code take?
    es: Las dos consultas van a un [pool](thread-pool) de dos hilos. ¿Cuánto tarda este código?
    ko: 두 쿼리 모두 스레드가 두 개인 [풀](thread-pool)로 갑니다. 이 코드는 얼마나 걸릴까요?
  figure: page
  choices:
    - text:
        en: "4 s: no better than without the pool"
        es: "4 s: igual que sin el pool"
        ko: "4초: 풀이 없을 때와 같다"
      is: 4s
      why:
        en: The second query is not even submitted until the first `get` returns.
        es: La segunda consulta ni siquiera se envía hasta que vuelve el primer `get`.
        ko: 첫 번째 `get`이 끝나기 전에는 두 번째 쿼리를 제출조차 하지 않습니다.
    - text:
        en: "2 s: each query has its own thread"
        es: "2 s: cada consulta tiene su hilo"
        ko: "2초: 쿼리마다 스레드가 따로 있다"
      is: 2s
      why:
        en: They do get a thread each, but not at the same time. Look at where the first `get` stands.
        es: Cada una tiene su hilo, pero no al mismo tiempo. Fíjate en dónde está el primer `get`.
        ko: 스레드를 하나씩 받기는 하지만 동시에 받지는 않습니다. 첫 번째 `get`의 위치를 보세요.
    - text:
        en: "Almost nothing: async code does not wait"
        es: "Casi nada: el código asíncrono no espera"
        ko: "거의 0초: 비동기 코드는 기다리지 않는다"
      atMost: 1s
      why:
        en: "`submit` does not wait, but `get` does. A query takes just as long on another thread."
        es: "`submit` no espera, pero `get` sí. Una consulta tarda lo mismo en otro hilo."
        ko: "`submit`은 기다리지 않지만 `get`은 기다립니다. 쿼리는 다른 스레드에서도 똑같이 오래 걸립니다."
moments:
  - at: 3s
    text:
      en: >-
        One thread works and the other is idle. The caller was [blocked](blocking) in `get` before
        it could send the second query, so the page takes {page}. If you wait right away, or need
        one result to ask for the next, async gains nothing.
      es: >-
        Un hilo trabaja y el otro está libre. El llamador se [bloqueó](blocking) en `get` antes de
        enviar la segunda consulta, así que la página tarda {page}. Si esperas enseguida, o
        necesitas un resultado para pedir el siguiente, lo asíncrono no gana nada.
      ko: >-
        한 스레드는 일하고 다른 하나는 놉니다. 호출자가 두 번째 쿼리를 보내기 전에 `get`에서
        [블로킹](blocking)되어 페이지는 {page} 걸립니다. 제출하자마자 기다리거나 앞의 결과가
        있어야 다음을 요청할 수 있다면, 비동기로 얻는 것은 없습니다.
  - at: 1s
    with: { order: 1 }
    text:
      en: >-
        Submit both first, and wait afterwards. Neither query got faster, but the waits overlap,
        and the page takes {page-both}.
      es: >-
        Envía primero las dos y espera después. Ninguna consulta es más rápida, pero las esperas
        se solapan y la página tarda {page-both}.
      ko: 둘 다 먼저 제출하고 나중에 기다립니다. 쿼리가 빨라진 것은 아니지만 대기가 겹쳐서 페이지는 {page-both} 걸립니다.
  - at: 3s
    with: { order: 1, mail: 2 }
    text:
      en: >-
        The second gain is work that nobody waits for. The page left after {page-mail}, and the
        mail is still being sent. Had the caller sent it, the page would take {page-own-mail}. The
        price: if the mail fails, the caller never hears of it.
      es: >-
        La segunda ganancia es el trabajo que nadie espera. La página salió a los {page-mail} y el
        correo aún se está enviando. Si lo enviara el llamador, la página tardaría
        {page-own-mail}. El precio: si el correo falla, el llamador no se entera.
      ko: >-
        두 번째 이득은 아무도 기다리지 않는 일입니다. 페이지는 {page-mail} 만에 나갔고 메일은
        아직 보내는 중입니다. 호출자가 직접 보냈다면 {page-own-mail} 걸렸을 것입니다. 대신
        메일이 실패해도 호출자는 알지 못합니다.
  - at: 1s
    with: { order: 1, threads: 1 }
    text:
      en: >-
        Overlap needs a free thread. With just one, the second query sits in the [queue](queue)
        and we are back to {page-one}. A Spring `ThreadPoolTaskExecutor` that you do not configure
        has exactly one.
      es: >-
        Para solaparse hace falta un hilo libre. Con uno solo, la segunda consulta se queda en la
        [cola](queue) y volvemos a {page-one}. Un `ThreadPoolTaskExecutor` de Spring sin
        configurar tiene justo uno.
      ko: >-
        겹치려면 빈 스레드가 있어야 합니다. 하나뿐이면 두 번째 쿼리는 [큐](queue)에서 기다리고,
        다시 {page-one} 걸립니다. 설정하지 않은 스프링
        `ThreadPoolTaskExecutor`의 스레드가 딱 하나입니다.
challenge:
  text:
    en: >-
      This page needs the user (1 s), then that user's orders (2 s), and today's offers (3 s),
      which depend on nothing. Last, it sends a mail (3 s). Answer in 3 s with at most 2 threads.
    es: >-
      Esta página necesita el usuario (1 s), luego sus pedidos (2 s), y las ofertas del día (3 s),
      que no dependen de nada. Al final envía un correo (3 s). Responde en 3 s con 2 hilos como
      mucho.
    ko: >-
      이 페이지에는 사용자(1초), 그 사용자의 주문(2초), 그리고 다른 것과 무관한 오늘의
      할인(3초)이 필요합니다. 마지막에는 메일(3초)을 보냅니다. 스레드 2개 이하로 3초 안에
      응답하세요.
  scenario:
    executors:
      pool: { core: 1 }
    tasks:
      request:
        - submit: { task: findUser, to: pool, as: user }
        - get: { future: user }
        - submit: { task: findOrders, to: pool, as: orders }
        - get: { future: orders }
        - submit: { task: findOffers, to: pool, as: offers }
        - get: { future: offers }
        - block: 3s
      findUser: [block: 1s]
      findOrders: [block: 2s]
      findOffers: [block: 3s]
      sendMail: [block: 3s]
    load:
      - { task: request }
  controls:
    offers:
      label:
        en: Ask for the offers
        es: Pedir las ofertas
        ko: 할인을 요청하는 시점
      options:
        - label:
            en: After the orders arrive
            es: Cuando llegan los pedidos
            ko: 주문을 받은 뒤
        - label:
            en: Along with the user
            es: Junto con el usuario
            ko: 사용자와 함께
          set:
            /tasks/request/1: { submit: { task: findOffers, to: pool, as: offers } }
            /tasks/request/2: { get: { future: user } }
            /tasks/request/3: { submit: { task: findOrders, to: pool, as: orders } }
            /tasks/request/4: { get: { future: orders } }
        - label:
            en: Along with the orders
            es: Junto con los pedidos
            ko: 주문과 함께
          set:
            /tasks/request/3: { submit: { task: findOffers, to: pool, as: offers } }
            /tasks/request/4: { get: { future: orders } }
    mail:
      label:
        en: The mail
        es: El correo
        ko: 메일
      options:
        - label: "`sendMail()`"
        - label: "`submit(…)`"
          set: { /tasks/request/6: { submit: { task: sendMail, to: pool } } }
        - label: "`submit(…).get()`"
          set:
            /tasks/request/6:
              repeat:
                times: 1
                steps: [submit: { task: sendMail, to: pool, as: mail }, get: { future: mail }]
    threads:
      label:
        en: Threads
        es: Hilos
        ko: 스레드 수
      sets: [/executors/pool/core]
      min: 1
      max: 6
  goals:
    - label:
        en: The page takes
        es: La página tarda
        ko: 페이지 응답 시간
      of: /requests/request/latencyMs/max
      atMost: 3s
    - label:
        en: Threads
        es: Hilos
        ko: 스레드 수
      of: /executors/pool/largestPoolSize
      atMost: 2
  hint:
    en: >-
      The offers alone use up the 3 s, so when must they start? And does the page need anything
      from the mail?
    es: >-
      Las ofertas solas ya gastan los 3 s: ¿cuándo tienen que empezar? ¿Y necesita la página algo
      del correo?
    ko: 할인 조회만으로 3초를 다 씁니다. 그러면 언제 시작해야 할까요? 그리고 페이지에 메일의 결과가 필요할까요?
