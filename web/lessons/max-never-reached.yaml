lesson: 1
id: max-never-reached
title:
  en: The max that is never reached
  es: El max que nunca se alcanza
  ko: 도달하지 못하는 최대 크기
intro:
  en: >-
    This [thread pool](thread-pool) looks ready for a rush: a [core size](core-size) of 4 for
    quiet days, a [maximum size](max-size) of 16 for busy ones, and a [queue](queue) with no
    limit, so that nothing is ever turned away.
  es: >-
    Este [pool de hilos](thread-pool) parece listo para un pico: un [tamaño core](core-size) de 4
    para los días tranquilos, un [tamaño máximo](max-size) de 16 para los de mucho trabajo y una
    [cola](queue) sin límite, para no rechazar nunca nada.
  ko: >-
    이 [스레드 풀](thread-pool)은 요청이 몰려도 끄떡없어 보입니다. 한가할 때를 위한 [코어
    크기](core-size) 4, 바쁠 때를 위한 [최대 크기](max-size) 16, 그리고
    아무것도 거부하지 않도록 제한 없는 [큐](queue)까지 갖췄습니다.
code: |
  var pool = new ThreadPoolExecutor(
      4, 16,            // core, max
      5, SECONDS,
      new LinkedBlockingQueue<>());

  for (int i = 0; i < 24; i++)
      pool.submit(this::job); // 2 s
scenario:
  executors:
    pool: { core: 4, max: 16, keepAlive: 5s }
  tasks:
    job: [block: 2s]
  load:
    - { task: job, to: pool, count: 24 }
controls:
  queue:
    label:
      en: Queue capacity
      es: Capacidad de la cola
      ko: 큐 용량
    options:
      - label:
          en: No limit
          es: Sin límite
          ko: 제한 없음
      - { label: "100", set: { /executors/pool/queue: 100 } }
      - { label: "8", set: { /executors/pool/queue: 8 } }
  core: { label: "`core`", sets: [/executors/pool/core], min: 0, max: 16 }
figures:
  threads: { of: /executors/pool/largestPoolSize }
  waiting: { of: /now/pool/queueSize, at: 1s }
  end: { of: /endMs }
  threads-100: { of: /executors/pool/largestPoolSize, with: { queue: 1 }, is: 4 }
  threads-8: { of: /now/pool/poolSize, at: 1s, with: { queue: 2 }, is: 16 }
  queued-8: { of: /now/pool/queueSize, at: 1s, with: { queue: 2 }, is: 8 }
  end-8: { of: /endMs, with: { queue: 2 } }
  threads-core-0: { of: /executors/pool/largestPoolSize, with: { core: 0 }, is: 1 }
  end-core-0: { of: /endMs, with: { core: 0 } }
question:
  text:
    en: 24 slow [tasks](task) arrive at once. How many [threads](thread) does the pool start?
    es: Llegan 24 [tareas](task) lentas de golpe. ¿Cuántos [hilos](thread) arranca el pool?
    ko: 느린 [작업](task) 24개가 한꺼번에 들어옵니다. 풀은 [스레드](thread)를 몇 개 만들까요?
  figure: threads
  choices:
    - text:
        en: "16: this is what max is for"
        es: "16: para eso está max"
        ko: "16개: 최대 크기는 이럴 때 쓰는 것이다"
      is: 16
      why:
        en: >-
          That is what the author hoped. But the pool passes core only when the queue refuses a
          task, and this one never does.
        es: >-
          Eso esperaba quien lo escribió. Pero el pool solo pasa del core cuando la cola no admite
          una tarea, y esta las admite todas.
        ko: 작성자도 그러길 바랐습니다. 하지만 풀은 큐가 작업을 받지 못할 때만 코어를 넘고, 이 큐는 언제나 받습니다.
    - text:
        en: 4 at first, then a few more as the queue gets long
        es: 4 al principio, y alguno más según crece la cola
        ko: 처음엔 4개, 큐가 길어지면 몇 개 더
      atLeast: 5
      atMost: 15
      why:
        en: A long queue means nothing to the pool. Only a full one does.
        es: Una cola larga no le dice nada al pool. Solo una cola llena.
        ko: 큐가 길다는 것은 풀에게 아무 의미가 없습니다. 가득 찼는지만 중요합니다.
    - text:
        en: 4, and never any more
        es: 4, y nunca más
        ko: 4개, 그 이상은 절대 없다
      is: 4
      why:
        en: A queue with no limit is never full, so max is never used.
        es: Una cola sin límite nunca se llena, así que max nunca se usa.
        ko: 제한 없는 큐는 가득 차지 않으므로 최대 크기는 쓰이지 않습니다.
moments:
  - at: 1s
    text:
      en: >-
        {threads} threads work while {waiting} tasks wait, and the last ends after {end}. Max
        could be a million and nothing would change. Spring Boot's queue has no limit either, so
        raising only `max-size` does nothing.
      es: >-
        {threads} hilos trabajan mientras {waiting} tareas esperan, y la última termina a los
        {end}. Max podría ser un millón y daría igual. La cola de Spring Boot tampoco tiene
        límite, así que subir solo `max-size` no hace nada.
      ko: >-
        스레드 {threads}개가 일하는 동안 작업 {waiting}개가 기다리고, 마지막 작업은
        {end} 뒤에 끝납니다. 최대가 백만이어도 달라지지 않습니다. 스프링 부트의 큐도 제한이 없어서
        `max-size`만 올려서는 소용이 없습니다.
  - at: 1s
    with: { queue: 1 }
    text:
      en: >-
        A limit alone is not enough. This rush does not fill a queue of 100, so there are still
        {threads-100} threads.
      es: >-
        No basta con poner un límite. Este pico no llena una cola de 100, así que sigue habiendo
        {threads-100} hilos.
      ko: 제한을 두는 것만으로는 부족합니다. 이 정도로는 용량 100인 큐가 차지 않아서 스레드는 여전히 {threads-100}개입니다.
  - at: 1s
    with: { queue: 2 }
    text:
      en: >-
        A queue of 8 does fill. The pool grows to {threads-8} threads and is done after {end-8}.
        But now both are full, and one more task would be [rejected](rejection).
      es: >-
        Una cola de 8 sí se llena. El pool crece hasta {threads-8} hilos y termina a los {end-8}.
        Pero ahora los dos están llenos, y una tarea más sería [rechazada](rejection).
      ko: >-
        용량 8인 큐는 가득 찹니다. 풀은 스레드 {threads-8}개까지 커지고 {end-8} 만에
        끝납니다. 하지만 이제 둘 다 가득 차서, 작업이 하나만 더 와도 [거부](rejection)됩니다.
  - at: 1s
    with: { core: 0 }
    text:
      en: >-
        The worst case is core 0, meant as “start threads when needed”. With no limit on the
        queue, a single thread does everything, in {end-core-0}.
      es: >-
        El peor caso es core 0, pensado como «arranca hilos cuando hagan falta». Con la cola sin
        límite, un solo hilo lo hace todo, en {end-core-0}.
      ko: 최악은 “필요할 때 스레드를 만들라”는 뜻으로 코어를 0으로 두는 것입니다. 큐에 제한이 없으면 스레드 하나가 전부 처리해서 {end-core-0} 걸립니다.
challenge:
  text:
    en: >-
      The queue has to stay unlimited. Still, make the pool grow and shrink: finish the 24 tasks
      in 4 s on at most 14 threads, and have just one thread left when a last small task comes at
      12 s.
    es: >-
      La cola tiene que seguir sin límite. Aun así, haz que el pool crezca y encoja: termina las
      24 tareas en 4 s con 14 hilos como mucho, y que quede un solo hilo cuando llegue una última
      tarea pequeña a los 12 s.
    ko: >-
      큐는 제한 없이 두어야 합니다. 그래도 풀이 커졌다 줄어들게 하세요. 작업 24개를 스레드 14개
      이하로 4초 안에 끝내고, 12초에 마지막 작은 작업이 올 때는 스레드가 하나만 있어야 합니다.
  scenario:
    executors:
      pool: { core: 4, max: 16, keepAlive: 5s }
    tasks:
      job: [block: 2s]
      ping: [block: 500ms]
    load:
      - { task: job, to: pool, count: 24 }
      - { task: ping, to: pool, at: 12s }
  controls:
    core: { label: "`core`", sets: [/executors/pool/core], min: 0, max: 16 }
    max: { label: "`max`", sets: [/executors/pool/max], min: 16, max: 64 }
    timeout:
      label: "`allowCoreThreadTimeOut`"
      options:
        - { label: "`false`" }
        - { label: "`true`", set: { /executors/pool/allowCoreTimeout: true } }
  goals:
    - label:
        en: The 24 tasks take
        es: Las 24 tareas tardan
        ko: 작업 24개에 걸린 시간
      of: /requests/job/latencyMs/max
      atMost: 4s
    - label:
        en: Most threads at once
        es: Máximo de hilos a la vez
        ko: 가장 많을 때의 스레드 수
      of: /executors/pool/largestPoolSize
      atMost: 14
    - label:
        en: Threads at the end
        es: Hilos al final
        ko: 마지막에 남은 스레드 수
      of: /now/pool/poolSize
      atMost: 1
  hint:
    en: >-
      With this queue, only one of the two sizes counts. Core threads can leave after the
      [keep-alive](keep-alive) too, if you allow it.
    es: >-
      Con esta cola solo cuenta uno de los dos tamaños. Los hilos core también pueden irse tras el
      [keep-alive](keep-alive), si lo permites.
    ko: 이 큐에서는 두 크기 중 하나만 의미가 있습니다. 허용해 주면 코어 스레드도 [keep-alive](keep-alive)가 지난 뒤 종료됩니다.
