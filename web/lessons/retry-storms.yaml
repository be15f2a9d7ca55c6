lesson: 1
id: retry-storms
title:
  en: Retry storms
  es: Tormentas de reintentos
  ko: 재시도 폭풍
intro:
  en: >-
    A backend with 10 [threads](thread) can do 100 calls a second, and gets 70. Its clients are
    careful: each has a 1 s [timeout](timeout), and makes up to three attempts. What could go wrong
    with a [retry](retry)?
  es: >-
    Un backend con 10 [hilos](thread) puede atender 100 llamadas por segundo y recibe 70. Sus
    clientes son prudentes: tienen un [timeout](timeout) de 1 s y hacen hasta tres intentos. ¿Qué
    puede salir mal con un [reintento](retry)?
  ko: >-
    [스레드](thread)가 10개인 백엔드는 초당 100건을 처리할 수 있고, 70건을 받고 있습니다.
    클라이언트는 신중해서 1초 [타임아웃](timeout)을 두고 세 번까지 시도합니다. [재시도](retry)가
    문제 될 일이 있을까요?
code: |
  var config = RetryConfig.custom()
      .maxAttempts(3)
      .waitDuration(Duration.ofMillis(100))
      .build();

  Retry.of("backend", config).executeCallable(
      () -> backend.submit(this::work) // 100 ms
                   .get(1, SECONDS));
scenario:
  executors:
    backend: { core: 10 }
  tasks:
    request:
      - retry:
          maxAttempts: 3
          waitDuration: 100ms
          steps:
            - submit: { task: work, to: backend, as: reply }
            - get: { future: reply, timeout: 1s }
    work: [block: 100ms]
  load:
    - { task: request, rate: 70, arrivals: poisson, until: 30s }
  slowdowns: [{ at: 5s, until: 8s, times: 10 }]
speed: 2
controls:
  defence:
    label: { en: Defence, es: Defensa, ko: 방어 수단 }
    options:
      - label: { en: None, es: Ninguna, ko: 없음 }
      - label: { en: Back-off and jitter, es: Back-off y jitter, ko: 백오프와 지터 }
        set:
          /tasks/request/0/retry/waitDuration: 500ms
          /tasks/request/0/retry/multiplier: 2
          /tasks/request/0/retry/jitter: 0.5
      - label: { en: Circuit breaker, es: Circuit breaker, ko: 서킷 브레이커 }
        set:
          /breakers: { backend: { slidingWindowSize: 20, waitDurationInOpenState: 3s } }
          /tasks/request/0/retry/steps:
            - circuitBreaker:
                breaker: backend
                steps:
                  - submit: { task: work, to: backend, as: reply }
                  - get: { future: reply, timeout: 1s }
      - label: { en: Bulkhead of 20, es: Bulkhead de 20, ko: 벌크헤드 20 }
        set:
          /resources: { calls: { kind: bulkhead, permits: 20 } }
          /tasks/request/0/retry/steps:
            - use:
                resource: calls
                steps:
                  - submit: { task: work, to: backend, as: reply }
                  - get: { future: reply, timeout: 1s }
  attempts:
    label: { en: Attempts, es: Intentos, ko: 시도 횟수 }
    sets: [/tasks/request/0/retry/maxAttempts]
    min: 1
    max: 5
figures:
  queue-8: { of: /now/backend/queueSize, at: 8s }
  queue-20: { of: /now/backend/queueSize, at: 20s }
  requests: { of: /requests/request/started }
  failed: { of: /requests/request/failed }
  queue-once: { of: /now/backend/queueSize, with: { attempts: 1 }, at: 20s, is: 0 }
  queue-back-off: { of: /now/backend/queueSize, with: { defence: 1 }, at: 20s }
  breaker: { of: /breakers/backend/state, with: { defence: 2 }, at: 8s, is: open }
  breaker-later: { of: /breakers/backend/state, with: { defence: 2 }, at: 20s, is: closed }
  queue-breaker: { of: /now/backend/queueSize, with: { defence: 2 }, at: 20s, is: 0 }
  failed-breaker: { of: /requests/request/failed, with: { defence: 2 } }
  queue-bulkhead: { of: /executors/backend/largestQueueSize, with: { defence: 3 } }
  failed-bulkhead: { of: /requests/request/failed, with: { defence: 3 } }
question:
  text:
    en: >-
      From second 5 to second 8, the backend is ten times slower. Then it is healthy again. How is
      its [queue](queue) at second 20?
    es: >-
      Entre los segundos 5 y 8 el backend va diez veces más lento. Luego vuelve a estar sano. ¿Cómo
      está su [cola](queue) en el segundo 20?
    ko: >-
      5초부터 8초까지 백엔드가 열 배 느려졌다가 정상으로 돌아옵니다. 20초에 백엔드의 [큐](queue)는
      어떨까요?
  figure: queue-20
  choices:
    - text:
        en: "Empty: the cause went away long ago"
        es: "Vacía: la causa desapareció hace rato"
        ko: "비어 있습니다: 원인은 한참 전에 사라졌습니다"
      atMost: 20
      why:
        en: Without retries it would be. With them, the overload has become its own cause.
        es: Sin reintentos lo estaría. Con ellos, la sobrecarga se ha convertido en su propia causa.
        ko: 재시도가 없다면 그렇습니다. 재시도가 있으면 과부하가 스스로의 원인이 됩니다.
    - text:
        en: Longer than ever, and still growing
        es: Más larga que nunca, y sigue creciendo
        ko: 어느 때보다 길고, 계속 늘어납니다
      atLeast: 500
      why:
        en: Every attempt times out in the queue and comes back, so the load has tripled.
        es: Cada intento agota su tiempo en la cola y vuelve, así que la carga se ha triplicado.
        ko: 시도마다 큐에서 타임아웃이 나고 다시 들어오므로 부하가 세 배가 됩니다.
    - text:
        en: "Shrinking: the backend is slowly catching up"
        es: "Bajando: el backend se va poniendo al día"
        ko: "줄고 있습니다: 백엔드가 천천히 따라잡습니다"
      atLeast: 21
      atMost: 499
      why:
        en: >-
          It catches up only if it gets less than it can do. Count the retries too: 70 × 3 is more
          than 100.
        es: >-
          Solo se pone al día si recibe menos de lo que puede hacer. Cuenta también los reintentos:
          70 × 3 es más que 100.
        ko: >-
          처리할 수 있는 양보다 적게 받아야 따라잡습니다. 재시도까지 세어 보세요. 70 × 3은 100보다
          큽니다.
moments:
  - at: 8s
    text:
      en: >-
        The slowdown ends with {queue-8} calls queued, far more than a second's work. So each new
        call times out before it starts. A timeout does not remove it: the backend will still do it,
        for nobody.
      es: >-
        La lentitud acaba con {queue-8} llamadas en cola, mucho más de un segundo de trabajo. Así
        que cada llamada nueva agota su tiempo antes de empezar. El timeout no la retira: el backend
        la hará igualmente, para nadie.
      ko: >-
        느린 구간이 끝났을 때 큐에는 {queue-8}건이 있습니다. 1초 분량을 훨씬 넘으니 새 호출은 시작도
        하기 전에 타임아웃이 납니다. 타임아웃이 나도 호출은 큐에 남고, 백엔드는 아무도 기다리지 않는
        일을 합니다.
  - at: 20s
    text:
      en: >-
        The backend is healthy, and its queue has grown to {queue-20}. In the end, {failed} of
        {requests} requests fail. With one attempt each, the queue would be empty by now.
      es: >-
        El backend está sano y su cola ha crecido hasta {queue-20}. Al final fallan {failed} de
        {requests} peticiones. Con un solo intento, la cola ya estaría vacía.
      ko: >-
        백엔드는 정상인데 큐는 {queue-20}건으로 늘었습니다. 결국 요청 {requests}건 중 {failed}건이
        실패합니다. 한 번씩만 시도했다면 지금쯤 큐는 비어 있습니다.
  - at: 20s
    with: { defence: 1 }
    text:
      en: >-
        [Back-off](back-off) waits longer each time, and [jitter](jitter) keeps clients from
        returning together. They spread the retries out, but here they remove none: {queue-back-off}
        calls are queued.
      es: >-
        El [back-off](back-off) espera más cada vez, y el [jitter](jitter) evita que los clientes
        vuelvan todos juntos. Reparten los reintentos, pero aquí no quitan ninguno: hay
        {queue-back-off} llamadas en cola.
      ko: >-
        [백오프](back-off)는 갈수록 오래 기다리게 하고, [지터](jitter)는 클라이언트가 한꺼번에
        돌아오지 않게 합니다. 재시도를 흩어 놓을 뿐 여기서는 줄이지 못해서, 큐에
        {queue-back-off}건이 있습니다.
  - at: 8s
    with: { defence: 2 }
    text:
      en: >-
        A [circuit breaker](circuit-breaker) has seen the failures and opened. Calls now fail at
        once, without reaching the backend, so the queue can drain. By second 20 it is closed again,
        and only {failed-breaker} requests fail in all.
      es: >-
        Un [circuit breaker](circuit-breaker) ha visto los fallos y se ha abierto. Ahora las
        llamadas fallan al instante, sin llegar al backend, y la cola puede vaciarse. En el segundo
        20 ya está cerrado, y en total solo fallan {failed-breaker} peticiones.
      ko: >-
        [서킷 브레이커](circuit-breaker)가 실패를 보고 열렸습니다. 이제 호출은 백엔드에 닿지 않고
        바로 실패하므로 큐가 빠질 수 있습니다. 20초에는 다시 닫혀 있고, 실패한 요청은 모두
        {failed-breaker}건뿐입니다.
  - at: 7s
    with: { defence: 3 }
    text:
      en: >-
        A [bulkhead](bulkhead) lets 20 callers in at a time and turns the rest away. The queue never
        passes {queue-bulkhead}, so no storm can start, and {failed-bulkhead} requests fail.
      es: >-
        Un [bulkhead](bulkhead) deja entrar a 20 llamadores a la vez y rechaza al resto. La cola
        nunca pasa de {queue-bulkhead}, así que la tormenta no llega a formarse, y fallan
        {failed-bulkhead} peticiones.
      ko: >-
        [벌크헤드](bulkhead)는 한 번에 호출자 20개만 들이고 나머지는 돌려보냅니다. 큐가
        {queue-bulkhead}건을 넘지 않아 폭풍이 시작되지 못하고, 실패한 요청은
        {failed-bulkhead}건입니다.
challenge:
  text:
    en: >-
      The same backend gets 60 requests a second, and is slow for 3 s. This time, every request has
      to succeed in the end. Keep the 99th [percentile](percentile) within 20 s, and the backend's
      queue within 100.
    es: >-
      El mismo backend recibe 60 peticiones por segundo y va lento durante 3 s. Esta vez, todas las
      peticiones tienen que acabar saliendo bien. Mantén el [percentil](percentile) 99 en 20 s o
      menos, y la cola del backend en 100 o menos.
    ko: >-
      같은 백엔드가 초당 60건을 받고, 3초 동안 느려집니다. 이번에는 모든 요청이 결국 성공해야
      합니다. 99번째 [백분위수](percentile)는 20초 이내, 백엔드의 큐는 100건 이내로 유지하세요.
  scenario:
    executors:
      backend: { core: 10 }
    resources:
      calls: { kind: bulkhead, permits: 200 }
    tasks:
      request:
        - retry:
            maxAttempts: 3
            waitDuration: 100ms
            steps:
              - use:
                  resource: calls
                  steps:
                    - submit: { task: work, to: backend, as: reply }
                    - get: { future: reply, timeout: 1s }
      work: [block: 100ms]
    load:
      - { task: request, rate: 60, arrivals: poisson, until: 15s }
    slowdowns: [{ at: 3s, until: 6s, times: 10 }]
  controls:
    attempts:
      label: { en: Attempts, es: Intentos, ko: 시도 횟수 }
      sets: [/tasks/request/0/retry/maxAttempts]
      min: 1
      max: 10
    wait:
      label: { en: Between attempts, es: Entre intentos, ko: 시도 사이의 대기 }
      options:
        - label: { en: 100 ms, es: 100 ms, ko: 100ms }
        - label:
            en: From 500 ms, doubling, with jitter
            es: Desde 500 ms, duplicándose, con jitter
            ko: 500ms부터 두 배씩, 지터 포함
          set:
            /tasks/request/0/retry/waitDuration: 500ms
            /tasks/request/0/retry/multiplier: 2
            /tasks/request/0/retry/jitter: 0.5
        - label: { en: 30 s, es: 30 s, ko: 30초 }
          set: { /tasks/request/0/retry/waitDuration: 30s }
    bulkhead:
      label:
        en: Calls at once (bulkhead)
        es: Llamadas a la vez (bulkhead)
        ko: 동시 호출 수(벌크헤드)
      sets: [/resources/calls/permits]
      min: 1
      max: 200
  goals:
    - label: { en: "Latency, p99", es: "Latencia, p99", ko: 지연 시간 p99 }
      of: /requests/request/latencyMs/p99
      atMost: 20s
    - label:
        en: The backend's longest queue
        es: La cola más larga del backend
        ko: 백엔드 큐의 최대 길이
      of: /executors/backend/largestQueueSize
      atMost: 100
  hint:
    en: >-
      You need all three. A bulkhead of two or three times the backend's threads keeps the queue
      short. Those whom it turns away need enough attempts, far enough apart, to outlast the
      slowdown and the crowd after it.
    es: >-
      Necesitas las tres cosas. Un bulkhead de dos o tres veces los hilos del backend mantiene corta
      la cola. Los que rechaza necesitan intentos suficientes, y lo bastante separados, para
      aguantar la lentitud y la aglomeración posterior.
    ko: >-
      세 가지가 모두 필요합니다. 백엔드 스레드 수의 두세 배인 벌크헤드는 큐를 짧게 유지합니다.
      거기서 밀려난 요청이 느린 구간과 그 뒤의 혼잡을 넘기려면, 충분한 간격으로 충분히 여러 번
      시도해야 합니다.
