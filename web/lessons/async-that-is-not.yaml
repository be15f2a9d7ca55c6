lesson: 1
id: async-that-is-not
title:
  en: "`@Async` that is not async"
  es: Un `@Async` que no es asíncrono
  ko: 비동기가 아닌 `@Async`
intro:
  en: >-
    A receipt takes 3 s to send, and the customer should not wait for it. So the method gets
    [`@Async`](async-annotation), in a Spring Boot application that has `@EnableAsync`. It
    compiles, starts, and warns of nothing.
  es: >-
    Enviar un recibo tarda 3 s, y el cliente no debería esperarlo. Así que el método lleva
    [`@Async`](async-annotation), en una aplicación Spring Boot con `@EnableAsync`. Compila,
    arranca y no avisa de nada.
  ko: >-
    영수증을 보내는 데 3초가 걸리는데, 고객이 그걸 기다려서는 안 됩니다. 그래서
    `@EnableAsync`를 켠 스프링 부트 애플리케이션에서 메서드에
    [`@Async`](async-annotation)를 붙였습니다. 컴파일도 되고 실행도 되고 경고도
    없습니다.
code: |
  @Service
  class OrderService {
      public void placeOrder() {
          sendReceipt();
          log.info("order placed");
      }

      @Async
      public void sendReceipt() {
          smtp.deliver(receipt); // 3 s
      }
  }
scenario:
  spring:
    boot: true
    methods:
      placeOrder: { bean: orderService, async: none }
      sendReceipt: { bean: orderService }
  tasks:
    placeOrder:
      - call: { method: sendReceipt }
      - log: order placed
    sendReceipt: [block: 3s, log: receipt sent]
  load:
    - { task: placeOrder, main: true }
controls:
  bean:
    label:
      en: "`sendReceipt` is in"
      es: "`sendReceipt` está en"
      ko: "`sendReceipt`의 위치"
    options:
      - label:
          en: The same bean
          es: El mismo bean
          ko: 같은 빈
      - label:
          en: Another bean
          es: Otro bean
          ko: 다른 빈
        set: { /spring/methods/sendReceipt/bean: mailer }
  enable:
    label: "`@EnableAsync`"
    options:
      - label:
          en: Present
          es: Presente
          ko: 있음
      - label:
          en: Missing
          es: Falta
          ko: 없음
        set: { /spring/enableAsync: false }
  pools:
    label:
      en: Your executor beans
      es: Tus beans executor
      ko: 직접 정의한 Executor 빈
    options:
      - label:
          en: None
          es: Ninguno
          ko: 없음
      - label: "`mailPool`, `reportPool`"
        set:
          /executors: { mailPool: { spring: plain }, reportPool: { spring: plain } }
      - label: "`mailPool`, `taskExecutor`"
        set:
          /executors: { mailPool: { spring: plain }, taskExecutor: { spring: plain } }
      - label: "`@Primary mailPool`, `taskExecutor`"
        set:
          /executors:
            mailPool: { spring: plain, primary: true }
            taskExecutor: { spring: plain }
figures:
  thread: { of: /tasks/1/thread }
  order: { of: /tasks/0/endedMs, is: 3s }
  thread-moved: { of: /tasks/1/thread, with: { bean: 1 }, is: task-1 }
  order-moved: { of: /tasks/0/endedMs, with: { bean: 1 }, is: 0s }
  thread-off: { of: /tasks/1/thread, with: { bean: 1, enable: 1 }, is: main }
  thread-two: { of: /tasks/1/thread, with: { bean: 1, pools: 1 }, is: SimpleAsyncTaskExecutor-1 }
  thread-named: { of: /tasks/1/thread, with: { bean: 1, pools: 2 }, is: taskExecutor-1 }
  thread-primary: { of: /tasks/1/thread, with: { bean: 1, pools: 3 }, is: mailPool-1 }
question:
  text:
    en: The [thread](thread) `main` calls `placeOrder`. Which thread sends the receipt?
    es: El [hilo](thread) `main` llama a `placeOrder`. ¿Qué hilo envía el recibo?
    ko: "`main` [스레드](thread)가 `placeOrder`를 호출합니다. 영수증은 어느 스레드가 보낼까요?"
  figure: thread
  choices:
    - text:
        en: "`task-1`, from Boot's pool"
        es: "`task-1`, del pool de Boot"
        ko: 부트의 풀에 있는 `task-1`
      is: task-1
      why:
        en: >-
          It would be, if the call came from another class. The annotation does not change the
          method itself.
        es: Lo sería si la llamada viniera de otra clase. La anotación no cambia el método en sí.
        ko: 다른 클래스에서 호출했다면 그랬을 것입니다. 애너테이션이 메서드 자체를 바꾸지는 않습니다.
    - text:
        en: A new thread, made for this call
        es: Un hilo nuevo, creado para esta llamada
        ko: 이 호출을 위해 새로 만든 스레드
      is: SimpleAsyncTaskExecutor-1
      why:
        en: Spring does that when it finds no pool to use. But Spring never even sees this call.
        es: >-
          Spring hace eso cuando no encuentra un pool que usar. Pero Spring ni siquiera ve esta
          llamada.
        ko: 쓸 풀을 찾지 못하면 스프링이 그렇게 합니다. 하지만 이 호출은 스프링이 보지도 못합니다.
    - text:
        en: "`main` itself"
        es: El propio `main`
        ko: "`main` 자신"
      is: main
      why:
        en: A call inside one class is an ordinary Java call, whatever annotation the method has.
        es: >-
          Una llamada dentro de la misma clase es una llamada normal de Java, lleve el método la
          anotación que lleve.
        ko: 같은 클래스 안의 호출은 어떤 애너테이션이 붙어 있든 평범한 자바 호출입니다.
moments:
  - at: 1s
    text:
      en: >-
        The [pool](thread-pool) is empty, and the order takes {order}. `@Async` works through a
        [proxy](proxy) that Spring puts around the [bean](bean). A call on `this` is already
        inside, and never passes it.
      es: >-
        El [pool](thread-pool) está vacío y el pedido tarda {order}. `@Async` funciona mediante un
        [proxy](proxy) con el que Spring envuelve el [bean](bean). Una llamada sobre `this` ya
        está dentro, y nunca pasa por él.
      ko: >-
        [풀](thread-pool)은 비어 있고 주문은 {order} 걸립니다. `@Async`는 스프링이
        [빈](bean)을 감싼 [프록시](proxy)를 통해 동작합니다. `this`에 대한 호출은 이미
        안쪽에 있어서 프록시를 거치지 않습니다.
  - at: 1s
    with: { bean: 1 }
    text:
      en: >-
        Move the method to another bean, and the call passes the proxy. The order is placed at
        once, while {thread-moved} sends the receipt.
      es: >-
        Mueve el método a otro bean y la llamada pasa por el proxy. El pedido queda hecho al
        instante, mientras {thread-moved} envía el recibo.
      ko: 메서드를 다른 빈으로 옮기면 호출이 프록시를 거칩니다. 주문은 바로 끝나고, 영수증은 {thread-moved} 스레드가 보냅니다.
  - at: 1s
    with: { bean: 1, enable: 1 }
    text:
      en: >-
        Without `@EnableAsync` there is no proxy, even in Boot. We are back on {thread-off}, again
        with no warning. When in doubt, log the thread's name.
      es: >-
        Sin `@EnableAsync` no hay proxy, ni siquiera en Boot. Volvemos a {thread-off}, otra vez
        sin aviso. Ante la duda, escribe en el log el nombre del hilo.
      ko: >-
        `@EnableAsync`가 없으면 부트에서도 프록시가 생기지 않습니다. 이번에도 경고 없이
        {thread-off} 스레드로 돌아왔습니다. 의심스러우면 스레드 이름을 로그로 찍어 보세요.
  - at: 1s
    with: { bean: 1, pools: 1 }
    executor: SimpleAsyncTaskExecutor
    text:
      en: >-
        Any [executor](executor) bean of yours switches Boot's off. With one pool, Spring uses it.
        With two and no clue which, it uses neither: {thread-two} is a new thread, and every call
        gets another.
      es: >-
        Cualquier bean [executor](executor) tuyo desactiva el de Boot. Con un pool, Spring lo usa.
        Con dos y sin pistas de cuál, no usa ninguno: {thread-two} es un hilo nuevo, y cada
        llamada recibe otro.
      ko: >-
        [Executor](executor) 빈을 하나라도 정의하면 부트의 것은 꺼집니다. 풀이 하나면
        스프링은 그것을 씁니다. 둘인데 단서가 없으면 어느 쪽도 쓰지 않습니다. {thread-two}
        스레드는 새로 만든 것이고, 호출할 때마다 또 생깁니다.
  - at: 1s
    with: { bean: 1, pools: 3 }
    executor: mailPool
    text:
      en: >-
        Here {thread-primary} runs it, because `@Primary` beats the name `taskExecutor`. The full
        order is the name in `@Async("…")`, an `AsyncConfigurer`, the only or primary pool, and
        then `taskExecutor`.
      es: >-
        Aquí lo ejecuta {thread-primary}, porque `@Primary` gana al nombre `taskExecutor`. El
        orden completo es el nombre en `@Async("…")`, un `AsyncConfigurer`, el pool único o
        primario y, por último, `taskExecutor`.
      ko: >-
        여기서는 {thread-primary} 스레드가 실행합니다. `@Primary`가
        `taskExecutor`라는 이름보다 우선하기 때문입니다. 전체 순서는 `@Async("…")`에
        적은 이름, `AsyncConfigurer`, 유일하거나 `@Primary`인 풀, 그다음이
        `taskExecutor`입니다.
challenge:
  text:
    en: >-
      Four orders each send a receipt, and two `@Async` reports run beside them. Make the orders
      return at once, with every receipt on `mailPool` and both reports still on `taskExecutor`.
    es: >-
      Cuatro pedidos envían un recibo cada uno, y a la vez se generan dos informes `@Async`. Haz
      que los pedidos vuelvan al instante, con todos los recibos en `mailPool` y los dos informes
      todavía en `taskExecutor`.
    ko: >-
      주문 네 건이 각각 영수증을 보내고, 그 옆에서 `@Async` 보고서 두 개가 실행됩니다. 주문은
      즉시 끝나고, 영수증은 모두 `mailPool`에서, 보고서는 둘 다 그대로
      `taskExecutor`에서 실행되게 하세요.
  scenario:
    spring:
      boot: true
      methods:
        placeOrder: { bean: orderService, async: none }
        sendReceipt: { bean: orderService }
        buildReport: { bean: reportService }
    executors:
      mailPool: { spring: plain, core: 4 }
      taskExecutor: { spring: plain, core: 2 }
    tasks:
      placeOrder: [call: { method: sendReceipt }]
      sendReceipt: [block: 3s]
      reports: [call: { method: buildReport, count: 2 }]
      buildReport: [block: 5s]
    load:
      - { task: reports }
      - { task: placeOrder, rate: 2, count: 4 }
  controls:
    bean:
      label: "`sendReceipt`"
      options:
        - label:
            en: Leave it where it is
            es: Dejarlo donde está
            ko: 그대로 둠
        - label:
            en: Move it to another bean
            es: Moverlo a otro bean
            ko: 다른 빈으로 옮김
          set: { /spring/methods/sendReceipt/bean: mailer }
        - label:
            en: Call it as `this.sendReceipt()`
            es: Llamarlo como `this.sendReceipt()`
            ko: "`this.sendReceipt()`로 호출"
          set: { /spring/methods/sendReceipt/bean: orderService }
    pick:
      label:
        en: Point to `mailPool` with
        es: Señalar `mailPool` con
        ko: "`mailPool`을 지정하는 방법"
      options:
        - label:
            en: Nothing
            es: Nada
            ko: 지정하지 않음
        - { label: "`@Primary`", set: { /executors/mailPool/primary: true } }
        - label: '`@Async("mailPool")`'
          set: { /spring/methods/sendReceipt/executor: mailPool }
        - { label: "`AsyncConfigurer`", set: { /spring/asyncExecutor: mailPool } }
  goals:
    - label:
        en: The slowest order
        es: El pedido más lento
        ko: 가장 느린 주문
      of: /requests/placeOrder/latencyMs/max
      atMost: 100ms
    - label:
        en: Tasks run on `mailPool`
        es: Tareas ejecutadas en `mailPool`
        ko: "`mailPool`에서 실행된 작업 수"
      of: /executors/mailPool/completed
      is: 4
    - label:
        en: Tasks run on `taskExecutor`
        es: Tareas ejecutadas en `taskExecutor`
        ko: "`taskExecutor`에서 실행된 작업 수"
      of: /executors/taskExecutor/completed
      is: 2
  hint:
    en: >-
      First the call has to pass the proxy. Then choose a way that moves this one method, and not
      the default for all of them.
    es: >-
      Primero la llamada tiene que pasar por el proxy. Luego elige una forma que mueva solo este
      método, y no el destino por defecto de todos.
    ko: 먼저 호출이 프록시를 거쳐야 합니다. 그다음에는 모든 메서드의 기본값이 아니라 이 메서드 하나만 옮기는 방법을 고르세요.
