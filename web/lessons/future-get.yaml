lesson: 1
id: future-get
title:
  en: Waiting with `get`
  es: Esperar con `get`
  ko: "`get`으로 기다리기"
intro:
  en: >-
    `submit` gives you a [future](future): a ticket for a result that is not ready yet. `get`
    waits for it, and can give up after a [timeout](timeout). Two [threads](thread) are involved,
    yours and the pool's. Keep an eye on both.
  es: >-
    `submit` te da un [future](future): un resguardo de un resultado que aún no está listo. `get`
    lo espera, y puede rendirse tras un [timeout](timeout). Intervienen dos [hilos](thread), el
    tuyo y el del pool. No pierdas de vista ninguno.
  ko: >-
    `submit`은 [Future](future)를 돌려줍니다. 아직 나오지 않은 결과의 교환권입니다.
    `get`은 그 결과를 기다리고, [타임아웃](timeout)이 지나면 포기할 수도 있습니다.
    여기에는 내 [스레드](thread)와 풀의 스레드, 둘이 등장합니다. 둘 다 지켜보세요.
code: |
  Future<Rows> rows =
      pool.submit(this::query); // 5 s
  try {
      show(rows.get(1, SECONDS));
  } catch (TimeoutException e) {
      log.info("gave up");
  }
scenario:
  executors:
    pool: { core: 1 }
  tasks:
    request:
      - submit: { task: query, to: pool, as: rows }
      - try:
          steps: [get: { future: rows, timeout: 1s }]
          "on": TimeoutException
          catch: [log: gave up]
    query: [block: 5s, return: rows]
  load:
    - { task: request }
controls:
  caller:
    label:
      en: The caller
      es: El llamador
      ko: 호출자
    options:
      - label: "`get(1, SECONDS)`"
      - label: "`get()`"
        set: { /tasks/request/1: { get: { future: rows } } }
      - label: "`get(1, SECONDS)`, `cancel(true)`"
        set: { /tasks/request/1/try/catch: [cancel: { future: rows, interrupt: true }] }
      - label: "`get(1, SECONDS)`, `cancel(false)`"
        set: { /tasks/request/1/try/catch: [cancel: { future: rows }] }
  work:
    label:
      en: The task
      es: La tarea
      ko: 작업
    options:
      - label:
          en: Waits 5 s
          es: Espera 5 s
          ko: 5초 동안 대기
      - label:
          en: Throws after 2 s
          es: Lanza una excepción a los 2 s
          ko: 2초 뒤 예외 발생
        set: { /tasks/query: [block: 2s, fail: no such table] }
      - label:
          en: Computes for 5 s
          es: Calcula 5 s
          ko: 5초 동안 계산
        set: { /tasks/query: [cpu: 5s, return: rows] }
figures:
  task-ends: { of: /tasks/1/endedMs }
  caller-ends: { of: /tasks/0/endedMs }
  wasted: { of: /executors/pool/wastedMs }
  plain-get: { of: /tasks/0/endedMs, with: { caller: 1 } }
  wrapper: { of: /tasks/0/error, at: 2s, with: { caller: 1, work: 1 }, is: ExecutionException }
  cancelled: { of: /tasks/1/endedMs, with: { caller: 2 }, is: 1s }
  interrupted: { of: /tasks/1/error, with: { caller: 2 }, is: InterruptedException }
  computing: { of: /tasks/1/endedMs, with: { caller: 2, work: 2 }, is: 5s }
  gentle: { of: /tasks/1/endedMs, with: { caller: 3 }, is: 5s }
question:
  text:
    en: The query takes 5 s, and you wait for 1 s. When is the pool's thread free again?
    es: La consulta tarda 5 s y tú esperas 1 s. ¿Cuándo vuelve a estar libre el hilo del pool?
    ko: 쿼리는 5초 걸리고 호출자는 1초만 기다립니다. 풀의 스레드는 언제 풀려날까요?
  figure: task-ends
  choices:
    - text:
        en: "After 1 s: the timeout stops the query"
        es: "Tras 1 s: el timeout detiene la consulta"
        ko: "1초 뒤: 타임아웃이 쿼리를 멈춘다"
      is: 1s
      why:
        en: It reads that way, but the timeout limits only your wait. Nobody tells the query.
        es: Eso parece, pero el timeout solo limita tu espera. Nadie avisa a la consulta.
        ko: 그렇게 읽히지만 타임아웃은 내가 기다리는 시간만 제한합니다. 쿼리에는 아무도 알려 주지 않습니다.
    - text:
        en: "After 5 s: the query runs to its end"
        es: "Tras 5 s: la consulta sigue hasta el final"
        ko: "5초 뒤: 쿼리는 끝까지 실행된다"
      is: 5s
      why:
        en: You stop waiting, and the query goes on as if nothing had happened.
        es: Tú dejas de esperar, y la consulta sigue como si nada.
        ko: 호출자만 기다리기를 그만두고, 쿼리는 아무 일 없다는 듯 계속됩니다.
    - text:
        en: "Never: it holds the result until someone takes it"
        es: "Nunca: guarda el resultado hasta que alguien lo recoja"
        ko: "풀려나지 않는다: 누가 가져갈 때까지 결과를 들고 있다"
      is: nothing
      why:
        en: The future keeps the result. The thread leaves it there and moves on.
        es: El resultado lo guarda el future. El hilo lo deja ahí y pasa a otra cosa.
        ko: 결과는 Future가 보관합니다. 스레드는 결과를 거기 두고 다음 일로 넘어갑니다.
moments:
  - at: 2s
    text:
      en: >-
        The caller got a `TimeoutException` after {caller-ends} and left. The [task](task) still
        holds its thread, and works another {wasted} for nobody.
      es: >-
        El llamador recibió una `TimeoutException` tras {caller-ends} y se fue. La [tarea](task)
        sigue ocupando su hilo, y trabaja {wasted} más para nadie.
      ko: >-
        호출자는 {caller-ends} 뒤에 `TimeoutException`을 받고 떠났습니다.
        [작업](task)은 여전히 스레드를 쥔 채, 아무도 받지 않을 결과를 위해 {wasted} 더
        일합니다.
  - at: 3s
    with: { caller: 1 }
    text:
      en: >-
        A plain `get()` [blocks](blocking) for as long as it takes, here {plain-get}. One query is
        tying up two threads. If it hung, so would the caller.
      es: >-
        Un `get()` sin más se [bloquea](blocking) lo que haga falta, aquí {plain-get}. Una
        consulta ocupa dos hilos. Si se colgara, el llamador también.
      ko: >-
        인자 없는 `get()`은 끝날 때까지 [블로킹](blocking)됩니다. 여기서는
        {plain-get}입니다. 쿼리 하나가 스레드 둘을 붙잡고 있습니다. 쿼리가 멈추면 호출자도
        멈춥니다.
  - at: 2s
    with: { caller: 1, work: 1 }
    text:
      en: >-
        The task throws. The future keeps the exception, and `get` throws it wrapped in an
        {wrapper}: look in `getCause()`. If nobody calls `get`, the failure is never even logged.
      es: >-
        La tarea falla. El future guarda la excepción, y `get` la lanza envuelta en una {wrapper}:
        mira en `getCause()`. Si nadie llama a `get`, el fallo ni siquiera sale en el log.
      ko: >-
        작업이 예외를 던집니다. Future가 이를 보관했다가 `get`이 {wrapper}으로 감싸
        던지므로 `getCause()`를 봐야 합니다. 아무도 `get`을 부르지 않으면 실패는 로그에도
        남지 않습니다.
  - at: 1s
    with: { caller: 2 }
    text:
      en: >-
        To stop the work, [cancel](cancel) it. `cancel(true)` [interrupts](interrupt) the thread:
        its wait ends with an {interrupted}, and it is free after {cancelled}. A later `get`
        throws `CancellationException`.
      es: >-
        Para parar el trabajo, [cancélalo](cancel). `cancel(true)` [interrumpe](interrupt) el
        hilo: su espera acaba con una {interrupted} y queda libre tras {cancelled}. Un `get`
        posterior lanza `CancellationException`.
      ko: >-
        일을 멈추려면 [취소](cancel)해야 합니다. `cancel(true)`는 스레드를
        [인터럽트](interrupt)합니다. 대기가 {interrupted}으로 끝나고 스레드는
        {cancelled} 만에 풀려납니다. 그 뒤에 부른 `get`은
        `CancellationException`을 던집니다.
  - at: 2s
    with: { caller: 2, work: 2 }
    text:
      en: >-
        An interrupt is only a request. This task computes and never checks for one, so it runs
        for all {computing}, though its future is cancelled. Many database drivers ignore it too.
        `cancel(false)` does not even ask: it stops only a task that has not begun.
      es: >-
        Una interrupción es solo una petición. Esta tarea calcula y nunca la comprueba, así que
        dura los {computing} enteros aunque su future esté cancelado. Muchos drivers de base de
        datos también la ignoran. `cancel(false)` ni lo pide: solo evita una tarea que no ha
        empezado.
      ko: >-
        인터럽트는 부탁일 뿐입니다. 이 작업은 계산만 하고 인터럽트를 확인하지 않아서, Future가
        취소되었는데도 {computing} 내내 실행됩니다. 인터럽트를 무시하는 데이터베이스 드라이버도
        많습니다. `cancel(false)`는 부탁조차 하지 않고, 아직 시작하지 않은 작업만 막습니다.
challenge:
  text:
    en: >-
      Two threads serve eight queries. Four are healthy and take 1.2 s. Four hang for 10 s. Let
      only those four time out, and keep no caller waiting more than 2 s.
    es: >-
      Dos hilos atienden ocho consultas. Cuatro están sanas y tardan 1,2 s. Cuatro se cuelgan 10
      s. Consigue que solo esas cuatro agoten el timeout, y que ningún llamador espere más de 2 s.
    ko: >-
      스레드 두 개가 쿼리 여덟 개를 처리합니다. 넷은 정상이라 1.2초 걸리고, 넷은 10초 동안 멈춰
      있습니다. 멈춘 넷만 타임아웃되게 하고, 어떤 호출자도 2초 넘게 기다리지 않게 하세요.
  scenario:
    executors:
      pool: { core: 2 }
    tasks:
      healthy:
        - submit: { task: query, to: pool, as: rows }
        - try: { steps: [get: { future: rows, timeout: 5s }], catch: [log: gave up] }
      unlucky:
        - submit: { task: hungQuery, to: pool, as: rows }
        - try: { steps: [get: { future: rows, timeout: 5s }], catch: [log: gave up] }
      query: [block: 1200ms]
      hungQuery: [block: 10s]
    load:
      - { task: unlucky, rate: 0.5, count: 4 }
      - { task: healthy, at: 1s, rate: 0.5, count: 4 }
  controls:
    timeout:
      label:
        en: Timeout
        es: Timeout
        ko: 타임아웃
      options:
        - label: "`5, SECONDS`"
        - label: "`3, SECONDS`"
          set:
            /tasks/healthy/1/try/steps/0/get/timeout: 3s
            /tasks/unlucky/1/try/steps/0/get/timeout: 3s
        - label: "`1500, MILLISECONDS`"
          set:
            /tasks/healthy/1/try/steps/0/get/timeout: 1500ms
            /tasks/unlucky/1/try/steps/0/get/timeout: 1500ms
        - label: "`1, SECONDS`"
          set:
            /tasks/healthy/1/try/steps/0/get/timeout: 1s
            /tasks/unlucky/1/try/steps/0/get/timeout: 1s
    then:
      label:
        en: After a timeout
        es: Tras un timeout
        ko: 타임아웃 뒤에
      options:
        - label:
            en: Just log it
            es: Solo registrarlo
            ko: 로그만 남김
        - label: "`cancel(true)`"
          set:
            /tasks/healthy/1/try/catch: [cancel: { future: rows, interrupt: true }]
            /tasks/unlucky/1/try/catch: [cancel: { future: rows, interrupt: true }]
        - label: "`cancel(false)`"
          set:
            /tasks/healthy/1/try/catch: [cancel: { future: rows }]
            /tasks/unlucky/1/try/catch: [cancel: { future: rows }]
  goals:
    - label:
        en: Queries that time out
        es: Consultas que agotan el timeout
        ko: 타임아웃된 쿼리 수
      of: /executors/pool/timedOut
      atMost: 4
    - label:
        en: Longest wait for a hung query
        es: Mayor espera por una consulta colgada
        ko: 멈춘 쿼리를 기다린 최대 시간
      of: /requests/unlucky/latencyMs/max
      atMost: 2s
  hint:
    en: >-
      A timeout frees the caller. What frees the thread for the next query? And leave a healthy
      query time to finish.
    es: >-
      Un timeout libera al llamador. ¿Qué libera el hilo para la siguiente consulta? Y deja tiempo
      para que termine una consulta sana.
    ko: 타임아웃은 호출자를 풀어 줍니다. 다음 쿼리를 위해 스레드를 풀어 주는 것은 무엇일까요? 정상 쿼리가 끝날 시간도 남겨 두세요.
