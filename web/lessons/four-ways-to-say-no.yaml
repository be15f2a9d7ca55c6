lesson: 1
id: four-ways-to-say-no
title:
  en: Four ways to say no
  es: Cuatro formas de decir que no
  ko: 거절하는 네 가지 방법
intro:
  en: >-
    This [pool](thread-pool) has one [thread](thread) and one place in its [queue](queue), so it
    holds two [tasks](task). What happens to a third is up to its [rejection policy](rejection).
    Java comes with four, and you can write your own.
  es: >-
    Este [pool](thread-pool) tiene un [hilo](thread) y un sitio en su [cola](queue), así que le
    caben dos [tareas](task). Lo que le pase a la tercera lo decide su [política de
    rechazo](rejection). Java trae cuatro, y puedes escribir la tuya.
  ko: >-
    이 [풀](thread-pool)은 [스레드](thread)가 하나, [큐](queue)의 자리도
    하나여서 [작업](task)을 두 개까지 받습니다. 세 번째 작업의 운명은 [거부
    정책](rejection)이 정합니다. 자바에는 네 가지가 있고, 직접 만들 수도 있습니다.
code: |
  var pool = new ThreadPoolExecutor(
      1, 1,             // core, max
      60, SECONDS,
      new ArrayBlockingQueue<>(1));

  for (int i = 0; i < 5; i++)
      pool.submit(this::job); // 2 s
scenario:
  executors:
    pool: { core: 1, max: 1, queue: 1 }
  tasks:
    loop:
      - submit: { task: job, to: pool, count: 5 }
    job: [block: 2s]
  load:
    - { task: loop }
controls:
  policy:
    label:
      en: When it is full
      es: Cuando está lleno
      ko: 가득 찼을 때
    options:
      - { label: "`AbortPolicy`" }
      - { label: "`CallerRunsPolicy`", set: { /executors/pool/rejection: caller-runs } }
      - { label: "`DiscardPolicy`", set: { /executors/pool/rejection: discard } }
      - { label: "`DiscardOldestPolicy`", set: { /executors/pool/rejection: discard-oldest } }
      - label:
          en: Your own handler
          es: Tu propio handler
          ko: 직접 만든 핸들러
        set: { /executors/pool/rejection: custom }
figures:
  third: { of: /tasks/3/outcome }
  thrown: { of: /tasks/0/error, is: RejectedExecutionException }
  submitted: { of: /executors/pool/submitted, is: 3 }
  done: { of: /executors/pool/completed, is: 2 }
  third-starts: { of: /tasks/3/startedMs, with: { policy: 1 }, is: 0s }
  second-starts: { of: /tasks/2/startedMs, with: { policy: 1 }, is: 2s }
  last-by-caller: { of: /tasks/5/outcome, with: { policy: 1 }, is: completed }
  loop-takes: { of: /tasks/0/endedMs, with: { policy: 1 } }
  dropped: { of: /executors/pool/dropped, at: 1s, with: { policy: 2 }, is: 3 }
  dropped-oldest: { of: /executors/pool/dropped, at: 1s, with: { policy: 3 }, is: 3 }
  newest: { of: /tasks/5/outcome, with: { policy: 3 }, is: completed }
  own: { of: /tasks/0/error, with: { policy: 4 }, is: IllegalArgumentException }
question:
  text:
    en: The code names no policy. What happens at the third `submit`?
    es: El código no indica ninguna política. ¿Qué pasa en el tercer `submit`?
    ko: 이 코드는 정책을 지정하지 않았습니다. 세 번째 `submit`에서는 무슨 일이 일어날까요?
  figure: third
  choices:
    - text:
        en: It waits until there is room
        es: Espera hasta que haya sitio
        ko: 자리가 날 때까지 기다린다
      is: completed
      why:
        en: >-
          The queue is called a `BlockingQueue`, but the pool never waits for room in it. It
          decides at once.
        es: >-
          La cola se llama `BlockingQueue`, pero el pool nunca espera a que haya sitio. Decide al
          instante.
        ko: 큐 이름은 `BlockingQueue`지만 풀은 자리가 나기를 기다리지 않습니다. 그 자리에서 결정합니다.
    - text:
        en: It throws, and the loop ends there
        es: Lanza una excepción, y el bucle acaba ahí
        ko: 예외가 발생하고 루프가 거기서 끝난다
      is: rejected
      why:
        en: The default is `AbortPolicy`. It aborts that one call, and the pool carries on.
        es: Por defecto se usa `AbortPolicy`. Aborta esa llamada, y el pool sigue funcionando.
        ko: 기본값은 `AbortPolicy`입니다. 그 호출 하나만 중단되고 풀은 계속 돌아갑니다.
    - text:
        en: The task is quietly thrown away
        es: La tarea se descarta en silencio
        ko: 작업이 조용히 버려진다
      is: dropped
      why:
        en: Two of the policies do that, but only if you ask for them. By default the caller is told.
        es: >-
          Dos de las políticas hacen eso, pero solo si las pides. Por defecto, el llamador se
          entera.
        ko: 그렇게 하는 정책이 둘 있지만 직접 지정해야 합니다. 기본 정책은 호출자에게 알립니다.
moments:
  - at: 1s
    text:
      en: >-
        Abort. The third call threw {thrown}. Nothing caught it, so jobs 4 and 5 were never
        submitted. The pool is unharmed and finishes its {done} jobs. Spring wraps this exception
        in a `TaskRejectedException`.
      es: >-
        Abortar. La tercera llamada lanzó {thrown}. Nadie la capturó, así que las tareas 4 y 5 ni
        se enviaron. El pool sigue bien y termina sus {done} tareas. Spring envuelve esta
        excepción en una `TaskRejectedException`.
      ko: >-
        중단. 세 번째 호출이 {thrown}을 던졌습니다. 아무도 잡지 않아서 4번과 5번 작업은
        제출되지도 않았습니다. 풀은 멀쩡하며 받은 작업 {done}개를 끝냅니다. 스프링은 이 예외를
        `TaskRejectedException`으로 감쌉니다.
  - at: 1s
    with: { policy: 1 }
    text:
      en: >-
        [Caller runs](caller-runs). The loop's own thread runs job 3, ahead of job 2 in the queue.
        Meanwhile it cannot submit, which slows it to the pool's pace. Nothing is lost, but the
        loop takes {loop-takes}.
      es: >-
        [Ejecuta el llamador](caller-runs). El propio hilo del bucle ejecuta la tarea 3, antes que
        la 2, que está en la cola. Mientras tanto no puede enviar más, y así se frena al ritmo del
        pool. No se pierde nada, pero el bucle tarda {loop-takes}.
      ko: >-
        [호출자 실행](caller-runs). 루프를 돌던 스레드가 큐에 있는 2번보다 먼저 3번 작업을
        직접 실행합니다. 그동안은 제출을 못 하니 풀의 속도에 맞춰집니다. 잃는 작업은 없지만 루프가
        {loop-takes} 걸립니다.
  - at: 1s
    with: { policy: 2 }
    text:
      en: >-
        Discard. {dropped} jobs are gone, with no exception and no log line. Their
        [futures](future) never complete, so a `get()` on one would wait for ever.
      es: >-
        Descartar. {dropped} tareas han desaparecido, sin excepción ni línea de log. Sus
        [futures](future) nunca se completan, así que un `get()` sobre uno esperaría para siempre.
      ko: >-
        버리기. 작업 {dropped}개가 예외도 로그도 없이 사라졌습니다. 그
        [Future](future)는 끝내 완료되지 않으므로 `get()`을 부르면 영원히 기다립니다.
  - at: 1s
    with: { policy: 3 }
    text:
      en: >-
        Discard oldest. Each newcomer pushes out the job that was waiting. Again {dropped-oldest}
        are lost, but the newest, job 5, survives. That suits work where only the latest counts,
        such as a price update.
      es: >-
        Descartar la más antigua. Cada recién llegada echa a la que esperaba. También se pierden
        {dropped-oldest}, pero sobrevive la más nueva, la 5. Sirve cuando solo importa lo último,
        como al actualizar un precio.
      ko: >-
        가장 오래된 것 버리기. 새 작업이 올 때마다 기다리던 작업을 밀어냅니다. 역시
        {dropped-oldest}개를 잃지만 가장 새로운 5번은 남습니다. 시세 갱신처럼 최신 것만
        중요한 일에 맞습니다.
  - at: 1s
    with: { policy: 4 }
    text:
      en: >-
        Your own. A `RejectedExecutionHandler` is one method, `(task, pool) -> …`, run on the
        caller's thread. It can log, count, or save the task for later. This one throws {own},
        which reaches the caller as it is, even in Spring.
      es: >-
        La tuya. Un `RejectedExecutionHandler` es un solo método, `(task, pool) -> …`, que se
        ejecuta en el hilo del llamador. Puede registrar, contar o guardar la tarea para luego.
        Este lanza {own}, que llega tal cual al llamador, incluso en Spring.
      ko: >-
        직접 만들기. `RejectedExecutionHandler`는 호출자의 스레드에서 실행되는 메서드
        하나, `(task, pool) -> …`입니다. 로그를 남기거나, 수를 세거나, 작업을 저장해 둘
        수 있습니다. 이 핸들러는 {own}을 던지고, 이 예외는 스프링에서도 그대로 호출자에게 전달됩니다.
challenge:
  text:
    en: >-
      Twelve invoices take 2 s each, and none may be lost. Finish in 10 s, with at most 2 threads
      in the pool.
    es: >-
      Doce facturas tardan 2 s cada una y no se puede perder ninguna. Termina en 10 s, con 2 hilos
      como mucho en el pool.
    ko: 청구서 열두 장이 각각 2초씩 걸리고, 하나도 잃으면 안 됩니다. 풀의 스레드는 2개 이하로 하고 10초 안에 끝내세요.
  scenario:
    executors:
      pool: { core: 1, max: 1, queue: 1 }
    tasks:
      invoice: [block: 2s]
    load:
      - { task: invoice, to: pool, count: 12 }
  controls:
    policy:
      label:
        en: When it is full
        es: Cuando está lleno
        ko: 가득 찼을 때
      options:
        - { label: "`AbortPolicy`" }
        - { label: "`CallerRunsPolicy`", set: { /executors/pool/rejection: caller-runs } }
        - { label: "`DiscardPolicy`", set: { /executors/pool/rejection: discard } }
        - { label: "`DiscardOldestPolicy`", set: { /executors/pool/rejection: discard-oldest } }
    threads:
      label:
        en: Threads
        es: Hilos
        ko: 스레드 수
      sets: [/executors/pool/core, /executors/pool/max]
      min: 1
      max: 6
    queue: { label: "`queue`", sets: [/executors/pool/queue], min: 1, max: 20 }
  goals:
    - label:
        en: The last task ends
        es: Termina la última tarea
        ko: 마지막 작업이 끝나는 시각
      of: /endMs
      atMost: 10s
    - label:
        en: Threads
        es: Hilos
        ko: 스레드 수
      of: /executors/pool/largestPoolSize
      atMost: 2
  hint:
    en: >-
      Two threads are too slow by themselves. Who else could work, and how full must the queue be
      for that to happen?
    es: >-
      Dos hilos solos son demasiado lentos. ¿Quién más podría trabajar, y cómo de llena tiene que
      estar la cola para que lo haga?
    ko: 스레드 두 개만으로는 너무 느립니다. 또 누가 일할 수 있을까요? 그러려면 큐가 얼마나 차 있어야 할까요?
