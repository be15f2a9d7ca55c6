lesson: 1
id: composing-futures
title:
  en: Composing futures
  es: Componer futures
  ko: Future 조합하기
intro:
  en: >-
    With a [`CompletableFuture`](completable-future) you say what should happen next, and no
    [thread](thread) has to wait for it. Each step is a [stage](stage). This page needs a profile,
    for which it first needs a token, and it also needs prices.
  es: >-
    Con un [`CompletableFuture`](completable-future) dices qué debe pasar después, y ningún
    [hilo](thread) tiene que quedarse esperando. Cada paso es una [etapa](stage). Esta página
    necesita un perfil, para el que antes hace falta un token, y también necesita precios.
  ko: >-
    [`CompletableFuture`](completable-future)를 쓰면 다음에 할 일을
    미리 적어 둘 수 있어서 [스레드](thread)가 기다릴 필요가 없습니다. 이 하나하나를
    [단계](stage)라고 합니다. 이 페이지에는 프로필과 가격이 필요하고, 프로필을 받으려면 먼저
    토큰이 있어야 합니다.
code: |
  var io = Executors.newFixedThreadPool(3);

  var profile =
    supplyAsync(this::token, io)      // 1 s
      .thenCompose(t ->
        supplyAsync(() -> me(t), io)); // 2 s

  var prices =
    supplyAsync(this::prices, io)     // 2 s
      .exceptionally(e -> CACHED);

  profile.thenCombine(prices, this::render)
      .join();
scenario:
  executors:
    io: { core: 3 }
  tasks:
    request:
      - supplyAsync: { task: token, to: io, as: token }
      - thenCompose: { future: token, task: askForProfile, as: profile }
      - supplyAsync: { task: prices, to: io, as: fetched }
      - exceptionally: { future: fetched, task: useCache, as: prices }
      - thenCombine: { future: profile, with: prices, task: render, as: page }
      - join: { future: page }
    token: [block: 1s, return: token]
    askForProfile:
      - supplyAsync: { task: me, to: io, as: reply }
      - returnFuture: reply
    me: [block: 2s, return: profile]
    prices: [block: 2s, return: prices]
    useCache: [return: cached prices]
    render: [return: the page]
  load:
    - { task: request }
controls:
  join:
    label:
      en: Join them with
      es: Unirlos con
      ko: 합치는 방법
    options:
      - label: "`thenCombine`"
      - label: "`allOf`"
        set: { /tasks/request/4: { allOf: { futures: [profile, prices], as: page } } }
      - label: "`anyOf`"
        set: { /tasks/request/4: { anyOf: { futures: [profile, prices], as: page } } }
  prices:
    label:
      en: The price service
      es: El servicio de precios
      ko: 가격 서비스
    options:
      - label:
          en: Answers
          es: Responde
          ko: 응답함
      - label:
          en: Fails after 0.5 s
          es: Falla a los 0,5 s
          ko: 0.5초 뒤 실패
        set: { /tasks/prices: [block: 500ms, fail: prices are down] }
figures:
  page: { of: /requests/request/latencyMs/max }
  first: { of: /now/io/activeCount, at: 500ms, is: 2 }
  second: { of: /now/io/activeCount, at: 1500ms, is: 2 }
  profile-starts: { of: /tasks/4/startedMs, is: 1s }
  profile-thread: { of: /tasks/4/thread, is: io-3 }
  render: { of: /tasks/5/task, is: render }
  render-thread: { of: /tasks/5/thread, is: io-3 }
  fallback: { of: /tasks/3/task, at: 750ms, with: { prices: 1 }, is: useCache }
  page-fallback: { of: /requests/request/latencyMs/max, with: { prices: 1 } }
  page-all: { of: /requests/request/latencyMs/max, with: { join: 1 }, is: 3s }
  page-any: { of: /requests/request/latencyMs/max, with: { join: 2 } }
  still-running: { of: /now/io/activeCount, at: 2500ms, with: { join: 2 }, is: 1 }
question:
  text:
    en: The token takes 1 s, the profile 2 s and the prices 2 s. When is the page ready?
    es: El token tarda 1 s, el perfil 2 s y los precios 2 s. ¿Cuándo está lista la página?
    ko: 토큰은 1초, 프로필은 2초, 가격은 2초 걸립니다. 페이지는 언제 준비될까요?
  figure: page
  choices:
    - text:
        en: "After 5 s: the lines run from top to bottom"
        es: "A los 5 s: las líneas van de arriba abajo"
        ko: "5초 뒤: 코드는 위에서 아래로 실행된다"
      is: 5s
      why:
        en: They do, but each only sets up work and returns at once. Nothing waits until `join`.
        es: Sí, pero cada una solo prepara trabajo y vuelve enseguida. Nada espera hasta el `join`.
        ko: 맞는 말이지만 각 줄은 일을 걸어 두기만 하고 바로 반환됩니다. `join` 전까지는 아무것도 기다리지 않습니다.
    - text:
        en: "After 3 s: the longest chain decides"
        es: "A los 3 s: manda la cadena más larga"
        ko: "3초 뒤: 가장 긴 체인이 결정한다"
      is: 3s
      why:
        en: The token and the profile go one after the other, and the prices arrive meanwhile.
        es: El token y el perfil van uno tras otro, y los precios llegan mientras tanto.
        ko: 토큰과 프로필은 차례로 진행되고, 가격은 그사이에 도착합니다.
    - text:
        en: "After 2 s: three calls on three threads"
        es: "A los 2 s: tres llamadas en tres hilos"
        ko: "2초 뒤: 호출 셋에 스레드도 셋이다"
      is: 2s
      why:
        en: There is a thread for the profile, but it cannot be asked for without the token.
        es: Hay un hilo para el perfil, pero no se puede pedir sin el token.
        ko: 프로필에 쓸 스레드는 있지만 토큰 없이는 요청할 수 없습니다.
moments:
  - at: 500ms
    text:
      en: >-
        The whole chain is built, and {first} calls are running: the token and the prices, which
        need nothing. The other stages are only notes on a [future](future), and hold no thread.
      es: >-
        Toda la cadena está montada y hay {first} llamadas en marcha: el token y los precios, que
        no necesitan nada. Las demás etapas son solo notas en un [future](future), y no ocupan
        ningún hilo.
      ko: >-
        체인은 다 만들어졌고, 먼저 필요한 것이 없는 토큰과 가격, {first}개의 호출이 실행 중입니다.
        나머지 단계는 [Future](future)에 붙여 둔 메모일 뿐이라 스레드를 차지하지 않습니다.
  - at: 1500ms
    text:
      en: >-
        The token came, and its thread started the profile call and is free again. Use
        `thenCompose` when the next step returns a future, and `thenApply` when it returns a plain
        value.
      es: >-
        Llegó el token, y su hilo lanzó la llamada del perfil y ya está libre. Usa `thenCompose`
        cuando el siguiente paso devuelve un future, y `thenApply` cuando devuelve un valor
        normal.
      ko: >-
        토큰이 도착하자 그 스레드는 프로필 호출을 시작해 놓고 풀려났습니다. 다음 단계가 Future를
        돌려주면 `thenCompose`를, 보통 값을 돌려주면 `thenApply`를 씁니다.
  - at: 3s
    text:
      en: >-
        After {page} both inputs are there. `render` runs on {render-thread}, the thread that
        delivered the later one. A slow stage would tie that thread up. To run it elsewhere, use
        the `…Async` form and name an [executor](executor).
      es: >-
        A los {page} están las dos entradas. `render` se ejecuta en {render-thread}, el hilo que
        entregó la última. Una etapa lenta lo dejaría ocupado. Para ejecutarla en otro sitio, usa
        la forma `…Async` e indica un [executor](executor).
      ko: >-
        {page} 뒤 두 입력이 모두 준비됩니다. `render`는 나중 입력을 완료한
        {render-thread} 스레드에서 실행됩니다. 느린 단계라면 그 스레드를 붙잡게 됩니다. 다른
        곳에서 실행하려면 `…Async` 형태에 [Executor](executor)를 지정하세요.
  - at: 750ms
    with: { prices: 1 }
    text:
      en: >-
        The prices failed. A failure skips every stage until one handles it. Here `exceptionally`
        puts cached prices in their place, and the page still comes after {page-fallback}.
      es: >-
        Los precios fallaron. Un fallo se salta todas las etapas hasta que una lo trata. Aquí
        `exceptionally` pone los precios de la caché en su lugar, y la página sale igual a los
        {page-fallback}.
      ko: >-
        가격 조회가 실패했습니다. 실패는 처리하는 단계가 나올 때까지 모든 단계를 건너뜁니다. 여기서는
        `exceptionally`가 캐시된 가격으로 대신해서 페이지는 그대로 {page-fallback}
        만에 나옵니다.
  - at: 2500ms
    with: { join: 2 }
    text:
      en: >-
        `allOf` waits for every input, even if one has failed. `anyOf` takes the first to end,
        here after {page-any}. It stops nothing: the profile call is still running.
      es: >-
        `allOf` espera a todas las entradas, aunque una haya fallado. `anyOf` se queda con la
        primera que termina, aquí a los {page-any}. No detiene nada: la llamada del perfil sigue
        en marcha.
      ko: >-
        `allOf`는 하나가 실패해도 모든 입력을 기다립니다. `anyOf`는 가장 먼저 끝난 것을
        받으며, 여기서는 {page-any} 뒤입니다. 나머지를 멈추지는 않아서 프로필 호출은 아직 실행
        중입니다.
challenge:
  text:
    en: >-
      A request comes every second. It fetches a token, then a profile, then renders, and each
      takes 0.9 s. Answer every one within 3 s, with at most 2 threads in `io`.
    es: >-
      Llega una petición por segundo. Obtiene un token, luego un perfil y luego renderiza, y cada
      paso tarda 0,9 s. Responde a todas en 3 s, con 2 hilos como mucho en `io`.
    ko: >-
      요청이 1초마다 하나씩 옵니다. 토큰을 받고, 프로필을 받고, 렌더링하는 데 각각 0.9초 걸립니다.
      `io`의 스레드는 2개 이하로 하고 모든 요청에 3초 안에 응답하세요.
  scenario:
    executors:
      io: { core: 4 }
      compute: { core: 1 }
    tasks:
      request:
        - supplyAsync: { task: token, to: io, as: token }
        - thenApply: { future: token, task: waitForProfile, as: profile }
        - thenApply: { future: profile, task: render, as: page }
        - join: { future: page }
      token: [block: 900ms, return: token]
      waitForProfile:
        - supplyAsync: { task: me, to: io, as: reply }
        - join: { future: reply }
      askForProfile:
        - supplyAsync: { task: me, to: io, as: reply }
        - returnFuture: reply
      me: [block: 900ms, return: profile]
      render: [cpu: 900ms, return: the page]
    load:
      - { task: request, rate: 1, count: 8 }
  controls:
    profile:
      label:
        en: The profile
        es: El perfil
        ko: 프로필
      options:
        - label: "`thenApply(t -> fetch(t).join())`"
        - label: "`thenCompose(t -> fetch(t))`"
          set:
            /tasks/request/1: { thenCompose: { future: token, task: askForProfile, as: profile } }
    render:
      label:
        en: Rendering
        es: El renderizado
        ko: 렌더링
      options:
        - label: "`thenApply(render)`"
        - label: "`thenApplyAsync(render, compute)`"
          set:
            /tasks/request/2:
              thenApplyAsync: { future: profile, task: render, to: compute, as: page }
        - label: "`thenApplyAsync(render, io)`"
          set:
            /tasks/request/2:
              thenApplyAsync: { future: profile, task: render, to: io, as: page }
    threads:
      label:
        en: Threads in `io`
        es: Hilos en `io`
        ko: "`io`의 스레드 수"
      sets: [/executors/io/core]
      min: 1
      max: 6
  goals:
    - label:
        en: The slowest request
        es: La petición más lenta
        ko: 가장 느린 요청
      of: /requests/request/latencyMs/max
      atMost: 3s
    - label:
        en: Threads in `io`
        es: Hilos en `io`
        ko: "`io`의 스레드 수"
      of: /executors/io/largestPoolSize
      atMost: 2
  hint:
    en: >-
      The two fetches alone keep two threads busy. Find everything else that holds an `io` thread,
      waiting included, and take it off them.
    es: >-
      Las dos llamadas solas ya ocupan dos hilos. Busca todo lo demás que retiene un hilo de `io`,
      esperas incluidas, y sácalo de ahí.
    ko: 두 번의 조회만으로 스레드 두 개가 꽉 찹니다. 기다리는 것까지 포함해 `io` 스레드를 붙잡는 다른 일을 모두 찾아 치우세요.
