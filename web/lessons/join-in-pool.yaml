lesson: 1
id: join-in-pool
title:
  en: "`join` inside a pool"
  es: "`join` dentro de un pool"
  ko: 풀 안에서의 `join`
intro:
  en: >-
    A [task](task) that runs in a [pool](thread-pool) hands part of its work to the same pool, and
    waits for it with `join`. It passed every test, one order at a time. Today three orders come
    together.
  es: >-
    Una [tarea](task) que corre en un [pool](thread-pool) pasa parte de su trabajo a ese mismo
    pool y lo espera con `join`. Superó todas las pruebas, con un pedido cada vez. Hoy llegan tres
    pedidos juntos.
  ko: >-
    [풀](thread-pool)에서 실행되는 [작업](task)이 일의 일부를 같은 풀에 맡기고
    `join`으로 기다립니다. 주문을 하나씩 넣은 테스트는 모두 통과했습니다. 오늘은 주문 세 건이
    한꺼번에 들어옵니다.
code: |
  var io = Executors.newFixedThreadPool(3);

  void order() {
      loadCart();                      // 1 s
      supplyAsync(this::charge, io)    // 1 s
          .join();
  }

  for (int i = 0; i < 3; i++)
      io.submit(this::order);
scenario:
  executors:
    io: { core: 3 }
  tasks:
    order:
      - block: 1s
      - supplyAsync: { task: charge, to: io, as: paid }
      - join: { future: paid }
    charge: [block: 1s]
  load:
    - { task: order, to: io, count: 3 }
controls:
  orders:
    label:
      en: Orders at once
      es: Pedidos a la vez
      ko: 동시 주문 수
    sets: [/load/0/count]
    min: 1
    max: 6
  fix:
    label:
      en: Try
      es: Prueba
      ko: 시도할 방법
    options:
      - label:
          en: The code as it is
          es: El código tal cual
          ko: 코드 그대로
      - label:
          en: Max 9, with a queue of 9
          es: Max 9, con una cola de 9
          ko: 최대 9, 큐 용량 9
        set: { /executors/io/max: 9, /executors/io/queue: 9 }
      - label:
          en: A second pool for `charge`
          es: Un segundo pool para `charge`
          ko: "`charge` 전용 풀 추가"
        set: { /executors/payments: { core: 3 }, /tasks/order/1/supplyAsync/to: payments }
      - label:
          en: "`thenAccept` in place of `join`"
          es: "`thenAccept` en lugar de `join`"
          ko: "`join` 대신 `thenAccept`"
        set: { /tasks/order/2: { thenAccept: { future: paid, steps: [log: paid] } } }
figures:
  done: { of: /requests/order/completed }
  finding: { of: /findings/0/code, is: deadlock }
  busy: { of: /now/io/activeCount, at: 1s, is: 3 }
  queued: { of: /now/io/queueSize, at: 1s, is: 3 }
  end-two: { of: /endMs, with: { orders: 2 } }
  done-two: { of: /requests/order/completed, with: { orders: 2 }, is: 2 }
  threads-max: { of: /now/io/poolSize, at: 1s, with: { fix: 1 }, is: 3 }
  ended-max: { of: /ended, with: { fix: 1 }, is: stuck }
  end-apart: { of: /endMs, with: { fix: 2 }, is: 2s }
  charging: { of: /now/io/activeCount, at: 1500ms, with: { fix: 3 }, is: 3 }
  end-chained: { of: /endMs, with: { fix: 3 }, is: 2s }
question:
  text:
    en: Three orders, and three [threads](thread). How many orders complete?
    es: Tres pedidos y tres [hilos](thread). ¿Cuántos pedidos se completan?
    ko: 주문 세 건에 [스레드](thread) 세 개입니다. 주문은 몇 건이 완료될까요?
  figure: done
  choices:
    - text:
        en: "All 3: a thread that waits in `join` can run other tasks"
        es: "Los 3: un hilo que espera en `join` puede ejecutar otras tareas"
        ko: "3건 모두: `join`에서 기다리는 스레드는 다른 작업을 실행할 수 있다"
      is: 3
      why:
        en: >-
          A `ForkJoinPool` worker can help out like that. In an ordinary pool, a thread that waits
          does nothing else.
        es: >-
          Un worker de `ForkJoinPool` sí puede ayudar así. En un pool normal, un hilo que espera
          no hace nada más.
        ko: "`ForkJoinPool`의 워커라면 그렇게 도울 수 있습니다. 보통 풀에서는 기다리는 스레드가 다른 일을 하지 않습니다."
    - text:
        en: None, however long you wait
        es: Ninguno, por mucho que esperes
        ko: 아무리 기다려도 0건
      is: 0
      why:
        en: Each order holds a thread while it waits for a task that needs one.
        es: Cada pedido retiene un hilo mientras espera a una tarea que necesita uno.
        ko: 각 주문이 스레드를 쥔 채로, 스레드가 있어야 실행되는 작업을 기다립니다.
    - text:
        en: "Some: the pool notices, and fails one to free the rest"
        es: "Algunos: el pool se da cuenta y hace fallar uno para liberar al resto"
        ko: "일부: 풀이 알아채고 하나를 실패시켜 나머지를 살린다"
      atLeast: 1
      atMost: 2
      why:
        en: >-
          A database does that with transactions. A pool only sees busy threads, and notices
          nothing.
        es: >-
          Eso lo hace una base de datos con las transacciones. Un pool solo ve hilos ocupados, y
          no nota nada.
        ko: 데이터베이스는 트랜잭션에 그렇게 합니다. 풀에게는 바쁜 스레드만 보일 뿐, 아무것도 알아채지 못합니다.
moments:
  - at: 1s
    text:
      en: >-
        All {busy} threads are [blocked](blocking) in `join`. The {queued} charges that they wait
        for sit in the [queue](queue), waiting for those same threads. This is a
        [deadlock](deadlock), with no lock, no exception and no log line.
      es: >-
        Los {busy} hilos están [bloqueados](blocking) en `join`. Los {queued} cobros que esperan
        están en la [cola](queue), esperando a esos mismos hilos. Es un [deadlock](deadlock), sin
        ningún lock, sin excepción y sin una línea de log.
      ko: >-
        스레드 {busy}개가 모두 `join`에서 [블로킹](blocking)되어 있습니다. 이들이
        기다리는 결제 {queued}건은 [큐](queue)에서 바로 그 스레드들을 기다립니다. 락도 예외도
        로그도 없는 [데드락](deadlock)입니다.
  - at: 1500ms
    with: { orders: 2 }
    text:
      en: >-
        With two orders, one thread is left for the charges, and all is done after {end-two}. That
        is why the tests passed. More threads only raise the number of orders that it takes to
        hang.
      es: >-
        Con dos pedidos queda un hilo para los cobros, y todo termina a los {end-two}. Por eso
        pasaban las pruebas. Más hilos solo suben el número de pedidos que hacen falta para
        colgarlo.
      ko: >-
        주문이 두 건이면 결제에 쓸 스레드가 하나 남아서 {end-two} 만에 모두 끝납니다. 테스트가
        통과한 이유입니다. 스레드를 늘려도 멈추는 데 필요한 주문 수가 늘어날 뿐입니다.
  - at: 1s
    with: { fix: 1 }
    text:
      en: >-
        A larger [max](max-size) does not rescue it. The queue has room, so the pool stays at
        {threads-max} threads and hangs just the same.
      es: >-
        Un [max](max-size) mayor no lo salva. En la cola hay sitio, así que el pool se queda en
        {threads-max} hilos y se cuelga igual.
      ko: "[최대 크기](max-size)를 키워도 소용없습니다. 큐에 자리가 있으니 풀은 스레드 {threads-max}개에 머물고 똑같이 멈춥니다."
  - at: 1500ms
    with: { fix: 2 }
    text:
      en: >-
        One cure is to wait only for another pool, which never waits for yours. The orders end
        after {end-apart}, though each takes up two threads while it is charged.
      es: >-
        Un remedio es esperar solo a otro pool, que nunca espere al tuyo. Los pedidos terminan a
        los {end-apart}, aunque cada uno ocupa dos hilos mientras se cobra.
      ko: >-
        한 가지 해법은 이쪽을 절대 기다리지 않는 다른 풀만 기다리는 것입니다. 주문은 {end-apart}
        만에 끝나지만, 결제하는 동안 주문 하나가 스레드 둘을 차지합니다.
  - at: 1500ms
    with: { fix: 3 }
    text:
      en: >-
        The other is not to wait at all. Attach what comes next as a [stage](stage), with
        `thenAccept` or `thenCompose`, and return. The same {charging} threads now run the
        charges, and end after {end-chained}.
      es: >-
        El otro es no esperar. Engancha lo que sigue como una [etapa](stage), con `thenAccept` o
        `thenCompose`, y termina. Los mismos {charging} hilos hacen ahora los cobros, y acaban a
        los {end-chained}.
      ko: >-
        다른 해법은 아예 기다리지 않는 것입니다. 다음 일을 `thenAccept`나
        `thenCompose`로 [단계](stage)에 붙여 두고 반환하세요. 이제 같은 스레드
        {charging}개가 결제를 실행하고 {end-chained} 만에 끝납니다.
challenge:
  text:
    en: >-
      Ten orders arrive at once. Have them all loaded and charged in 4 s, with at most 6 threads
      in `io`. There is a second pool, `payments`, with 2 threads.
    es: >-
      Llegan diez pedidos de golpe. Cárgalos y cóbralos todos en 4 s, con 6 hilos como mucho en
      `io`. Hay un segundo pool, `payments`, con 2 hilos.
    ko: >-
      주문 열 건이 한꺼번에 들어옵니다. `io`의 스레드는 6개 이하로 하고 4초 안에 모두 불러와
      결제까지 마치세요. 스레드가 2개인 두 번째 풀 `payments`도 있습니다.
  scenario:
    executors:
      io: { core: 3 }
      payments: { core: 2 }
    tasks:
      order:
        - block: 1s
        - supplyAsync: { task: charge, to: io, as: paid }
        - join: { future: paid }
      charge: [block: 1s]
    load:
      - { task: order, to: io, count: 10 }
  controls:
    where:
      label:
        en: "`charge` runs on"
        es: "`charge` se ejecuta en"
        ko: "`charge`를 실행할 풀"
      options:
        - { label: "`io`" }
        - { label: "`payments`", set: { /tasks/order/1/supplyAsync/to: payments } }
    then:
      label:
        en: The order then calls
        es: Luego el pedido llama a
        ko: 그다음 주문이 호출할 것
      options:
        - label: "`join()`"
        - label: "`get(1, SECONDS)`"
          set: { /tasks/order/2: { get: { future: paid, timeout: 1s } } }
        - label: "`thenAccept(…)`"
          set: { /tasks/order/2: { thenAccept: { future: paid, steps: [log: paid] } } }
    threads:
      label:
        en: Threads in `io`
        es: Hilos en `io`
        ko: "`io`의 스레드 수"
      sets: [/executors/io/core]
      min: 1
      max: 20
  goals:
    - label:
        en: Orders completed
        es: Pedidos completados
        ko: 완료된 주문 수
      of: /requests/order/completed
      atLeast: 10
    - label:
        en: The last task ends
        es: Termina la última tarea
        ko: 마지막 작업이 끝나는 시각
      of: /endMs
      atMost: 4s
    - label:
        en: Threads in `io`
        es: Hilos en `io`
        ko: "`io`의 스레드 수"
      of: /executors/io/largestPoolSize
      atMost: 6
  hint:
    en: >-
      Both cures end the deadlock, but only one is fast enough. There are 20 s of work in all, so
      no thread can afford to stand and wait.
    es: >-
      Los dos remedios quitan el deadlock, pero solo uno es lo bastante rápido. Hay 20 s de
      trabajo en total, así que ningún hilo puede permitirse quedarse esperando.
    ko: 두 해법 모두 데드락은 없애지만 충분히 빠른 것은 하나뿐입니다. 일이 모두 20초 분량이라, 어느 스레드도 가만히 기다릴 여유가 없습니다.
