lesson: 1
id: structured-concurrency
title:
  en: Structured concurrency
  es: Concurrencia estructurada
  ko: 구조적 동시성
intro:
  en: >-
    A page needs three things, and fetches them at once. With [structured
    concurrency](structured-concurrency), those [tasks](task) belong to a block of code, the scope,
    and none can outlive it. In JDK 25 this is still a preview API.
  es: >-
    Una página necesita tres cosas y las pide a la vez. Con la [concurrencia
    estructurada](structured-concurrency), esas [tareas](task) pertenecen a un bloque de código, el
    scope, y ninguna puede sobrevivirle. En el JDK 25 aún es una API en preview.
  ko: >-
    한 페이지에 필요한 세 가지를 동시에 가져옵니다. [구조적 동시성](structured-concurrency)에서는 이
    [작업](task)들이 스코프라는 코드 블록에 속하고, 어느 것도 스코프보다 오래 살 수 없습니다. JDK
    25에서는 아직 프리뷰 API입니다.
code: |
  try (var scope = StructuredTaskScope.open()) {
      var user = scope.fork(this::findUser);
      var orders = scope.fork(this::findOrders);
      var offers = scope.fork(this::findOffers);
      scope.join();
      return new Page(user.get(),
          orders.get(), offers.get());
  }
scenario:
  executors:
    threads: { kind: virtual }
  tasks:
    page: [scope: { fork: [findUser, findOrders, findOffers], to: threads }]
    findUser: [block: 4s, return: user]
    findOrders: [block: 6s, return: orders]
    findOffers: [block: 2s, fail: offers are down]
  load:
    - task: page
controls:
  join:
    label: { en: How it waits, es: Cómo espera, ko: 기다리는 방식 }
    options:
      - label:
          en: "A scope: all must succeed"
          es: "Un scope: todas deben salir bien"
          ko: "스코프: 모두 성공해야 함"
      - label: "`CompletableFuture.allOf`"
        set:
          /tasks/page:
            - supplyAsync: { task: findUser, to: threads, as: user }
            - supplyAsync: { task: findOrders, to: threads, as: orders }
            - supplyAsync: { task: findOffers, to: threads, as: offers }
            - allOf: { futures: [user, orders, offers], as: all }
            - join: { future: all }
      - label:
          en: "A scope: the first success"
          es: "Un scope: el primer éxito"
          ko: "스코프: 첫 성공"
        set: { /tasks/page/0/scope/join: any-successful }
      - label:
          en: A scope with a 1 s timeout
          es: Un scope con timeout de 1 s
          ko: 타임아웃 1초인 스코프
        set: { /tasks/page/0/scope/timeout: 1s }
  orders:
    label: "`findOrders`"
    options:
      - label: { en: Waits, es: Espera, ko: 기다림 }
      - label: { en: Computes, es: Calcula, ko: 계산함 }
        set: { /tasks/findOrders/0: { cpu: 6s } }
figures:
  end: { of: /tasks/0/endedMs }
  thrown: { of: /tasks/0/error }
  orders-error: { of: /tasks/2/error, is: InterruptedException }
  end-all-of: { of: /tasks/0/endedMs, with: { join: 1 } }
  end-any: { of: /tasks/0/endedMs, with: { join: 2 } }
  end-timeout: { of: /endMs, with: { join: 3 } }
  end-computing: { of: /tasks/0/endedMs, with: { orders: 1 } }
question:
  text:
    en: The user takes 4 s and the orders 6 s. The offers fail after 2 s. When does the method end?
    es: >-
      El usuario tarda 4 s y los pedidos 6 s. Las ofertas fallan a los 2 s. ¿Cuándo termina el
      método?
    ko: >-
      사용자 조회는 4초, 주문 조회는 6초 걸립니다. 혜택 조회는 2초 뒤에 실패합니다. 메서드는 언제
      끝날까요?
  figure: end
  choices:
    - text:
        en: "After 6 s: `join()` waits for all three"
        es: "A los 6 s: `join()` espera a las tres"
        ko: "6초 뒤: `join()`은 셋을 모두 기다립니다"
      is: 6s
      why:
        en: >-
          `CompletableFuture.allOf` does that. A scope stops as soon as it knows that the page
          cannot be made.
        es: >-
          Eso hace `CompletableFuture.allOf`. Un scope para en cuanto sabe que la página no va a
          salir.
        ko: >-
          `CompletableFuture.allOf`는 그렇습니다. 스코프는 페이지를 만들 수 없다는 것을 알면 바로
          멈춥니다.
    - text:
        en: "After 4 s: the failure shows only after `user.get()`"
        es: "A los 4 s: el fallo solo se ve tras `user.get()`"
        ko: "4초 뒤: 실패는 `user.get()` 다음에야 드러납니다"
      is: 4s
      why:
        en: >-
          A [future](future) waits in `get()`. A subtask never does: `join()` watches all three at
          once.
        es: >-
          Un [future](future) espera en `get()`. Una subtarea nunca: `join()` vigila las tres a la
          vez.
        ko: >-
          [Future](future)는 `get()`에서 기다리지만 하위 작업은 그렇지 않습니다. `join()`이 셋을
          한꺼번에 지켜봅니다.
    - text:
        en: After 2 s, and the other two are stopped
        es: A los 2 s, y las otras dos se detienen
        ko: "2초 뒤: 나머지 둘도 중단됩니다"
      is: 2s
      why:
        en: The first failure cancels the scope, and with it the other subtasks.
        es: El primer fallo cancela el scope, y con él las demás subtareas.
        ko: 첫 실패가 스코프를 취소하고, 나머지 하위 작업도 함께 취소됩니다.
moments:
  - at: 2s
    text:
      en: >-
        The offers fail, so the scope [interrupts](interrupt) the other two, and `join()` throws
        {thrown}. After {end}, nothing is left running.
      es: >-
        Las ofertas fallan, así que el scope [interrumpe](interrupt) a las otras dos y `join()`
        lanza {thrown}. A los {end} no queda nada en marcha.
      ko: >-
        혜택 조회가 실패하자 스코프가 나머지 둘을 [인터럽트](interrupt)하고, `join()`은 {thrown}
        예외를 던집니다. {end} 뒤에는 실행 중인 것이 없습니다.
  - at: 3s
    with: { join: 1 }
    text:
      en: >-
        The same with [CompletableFuture](completable-future). The page is already lost, but `allOf`
        [cancels](cancel) nothing. Two calls work on for nobody, and the error comes after
        {end-all-of}.
      es: >-
        Lo mismo con [CompletableFuture](completable-future). La página ya está perdida, pero
        `allOf` no [cancela](cancel) nada. Dos llamadas siguen trabajando para nadie y el error
        llega a los {end-all-of}.
      ko: >-
        같은 일을 [CompletableFuture](completable-future)로 해 봅니다. 페이지는 이미 실패했는데
        `allOf`는 아무것도 [취소](cancel)하지 않습니다. 호출 두 개가 헛일을 계속하고, 오류는
        {end-all-of} 뒤에야 나옵니다.
  - at: 4s
    with: { join: 2 }
    text:
      en: >-
        A joiner changes the rule. `anySuccessfulResultOrThrow` ignores the failure, takes the first
        success after {end-any}, and interrupts the rest. Use it when any one answer will do.
      es: >-
        Un joiner cambia la regla. `anySuccessfulResultOrThrow` ignora el fallo, se queda con el
        primer éxito a los {end-any} e interrumpe el resto. Úsalo cuando te valga cualquier
        respuesta.
      ko: >-
        Joiner는 규칙을 바꿉니다. `anySuccessfulResultOrThrow`는 실패를 무시하고, {end-any} 뒤에
        나온 첫 성공을 취한 다음 나머지를 인터럽트합니다. 어느 응답이든 하나면 될 때 씁니다.
  - at: 1s
    with: { join: 3 }
    text:
      en: >-
        A scope's [timeout](timeout) really stops the work, which `orTimeout` never does. All three
        are over after {end-timeout}.
      es: >-
        El [timeout](timeout) de un scope detiene el trabajo de verdad, cosa que `orTimeout` nunca
        hace. Las tres han acabado tras {end-timeout}.
      ko: >-
        스코프의 [타임아웃](timeout)은 `orTimeout`과 달리 일을 정말로 멈춥니다. {end-timeout} 뒤에는
        셋 다 끝나 있습니다.
  - at: 3s
    with: { orders: 1 }
    text:
      en: >-
        An interrupt is only a request. Here the orders compute and never check for it. No subtask
        may outlive its scope, so the method ends only after {end-computing}.
      es: >-
        Una interrupción es solo una petición. Aquí los pedidos calculan y nunca la comprueban.
        Ninguna subtarea puede sobrevivir a su scope, así que el método no termina hasta los
        {end-computing}.
      ko: >-
        인터럽트는 부탁일 뿐입니다. 여기서 주문 조회는 계산만 하며 인터럽트를 확인하지 않습니다.
        하위 작업은 스코프보다 오래 살 수 없으므로 메서드는 {end-computing} 뒤에야 끝납니다.
challenge:
  text:
    en: >-
      Each of 40 pages asks three mirrors for one price: one is broken, one takes 800 ms and one 5
      s. Then it fetches offers, which it can do without. Serve every page within 2 s, at least 28
      of them with offers.
    es: >-
      Cada una de 40 páginas pide un mismo precio a tres réplicas: una está rota, otra tarda 800 ms
      y otra 5 s. Después busca ofertas, de las que puede prescindir. Sirve todas las páginas en 2
      s, al menos 28 con ofertas.
    ko: >-
      페이지 40개가 각각 미러 세 곳에 같은 가격을 묻습니다. 하나는 고장 났고, 하나는 800ms, 하나는
      5초 걸립니다. 그다음 없어도 되는 혜택 정보를 가져옵니다. 모든 페이지를 2초 안에, 그중 28개
      이상은 혜택과 함께 응답하세요.
  scenario:
    executors:
      mirrors: { kind: virtual }
      extras: { kind: virtual }
    tasks:
      page:
        - scope: { fork: [brokenMirror, goodMirror, slowMirror], to: mirrors }
        - try: { steps: [scope: { fork: [findOffers], to: extras }] }
      brokenMirror: [block: 100ms, fail: connection refused]
      goodMirror: [block: 800ms, return: price]
      slowMirror: [block: 5s, return: price]
      findOffers: [block: { logNormal: { median: 600ms, p99: 4s } }, return: offers]
    load:
      - { task: page, rate: 4, count: 40 }
  controls:
    join:
      label: { en: Joiner for the mirrors, es: Joiner para las réplicas, ko: 미러에 쓸 Joiner }
      options:
        - label: "`awaitAllSuccessfulOrThrow`"
        - label: "`anySuccessfulResultOrThrow`"
          set: { /tasks/page/0/scope/join: any-successful }
        - label: "`awaitAll`"
          set: { /tasks/page/0/scope/join: all }
    timeout:
      label: { en: Timeout for the offers, es: Timeout para las ofertas, ko: 혜택 조회의 타임아웃 }
      options:
        - label: { en: None, es: Ninguno, ko: 없음 }
        - label: 300 ms
          set: { /tasks/page/1/try/steps/0/scope/timeout: 300ms }
        - label: 600 ms
          set: { /tasks/page/1/try/steps/0/scope/timeout: 600ms }
        - label: 1.2 s
          set: { /tasks/page/1/try/steps/0/scope/timeout: 1200ms }
        - label: 2 s
          set: { /tasks/page/1/try/steps/0/scope/timeout: 2s }
  goals:
    - label: { en: The slowest page, es: La página más lenta, ko: 가장 느린 페이지 }
      of: /requests/page/latencyMs/max
      atMost: 2s
    - label: { en: Pages with offers, es: Páginas con ofertas, ko: 혜택이 표시된 페이지 }
      of: /executors/extras/completed
      atLeast: 28
  hint:
    en: >-
      How many of the mirrors have to answer? Whatever is left of the 2 s after that is what you can
      give the offers.
    es: >-
      ¿Cuántas réplicas tienen que responder? Lo que quede de los 2 s después es lo que puedes dar a
      las ofertas.
    ko: >-
      미러는 몇 곳이 응답하면 될까요? 그러고 나서 2초 중 남는 시간이 혜택 조회에 줄 수 있는
      시간입니다.
