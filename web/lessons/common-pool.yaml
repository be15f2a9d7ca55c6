lesson: 1
id: common-pool
title:
  en: Starving the common pool
  es: Agotar el pool común
  ko: 공용 풀의 기아 상태
intro:
  en: >-
    Call `supplyAsync` without an [executor](executor), and the [task](task) goes to the [common
    pool](common-pool). There is one for the whole JVM, shared with parallel streams and any
    library that does the same. It was made for computing. Here it gets downloads.
  es: >-
    Si llamas a `supplyAsync` sin [executor](executor), la [tarea](task) va al [pool
    común](common-pool). Hay uno para toda la JVM, compartido con los streams paralelos y con
    cualquier biblioteca que haga lo mismo. Se hizo para calcular. Aquí recibe descargas.
  ko: >-
    [Executor](executor) 없이 `supplyAsync`를 호출하면 [작업](task)은
    [공용 풀](common-pool)로 갑니다. 공용 풀은 JVM 전체에 하나뿐이고, 병렬 스트림이나
    다른 라이브러리와 함께 씁니다. 원래 계산용으로 만든 풀인데, 여기서는 다운로드를 맡깁니다.
code: |
  var pages = urls.stream()           // 9
    .map(u -> supplyAsync(
        () -> fetch(u)))              // 2 s
    .toList();
  pages.forEach(CompletableFuture::join);

  // PriceService.java
  supplyAsync(this::addUp).join(); // 10 ms
scenario:
  cpus: 4
  jdk: 25
  tasks:
    crawl:
      - supplyAsync: { task: fetch, count: 9, as: pages }
      - join: { future: pages }
    price:
      - supplyAsync: { task: addUp, as: total }
      - join: { future: total }
    fetch: [block: 2s]
    addUp: [cpu: 10ms]
  load:
    - { task: crawl }
    - { task: price, at: 500ms }
controls:
  pool:
    label:
      en: Downloads run on
      es: Las descargas van a
      ko: 다운로드를 실행할 곳
    options:
      - label:
          en: The common pool
          es: El pool común
          ko: 공용 풀
      - label:
          en: Your own pool, 50/200/1000
          es: Tu propio pool, 50/200/1000
          ko: 직접 만든 풀, 50/200/1000
        set:
          /executors:
            io: { core: 50, max: 200, queue: 1000, threadName: io-pool-%d, firstThreadNumber: 0 }
          /tasks/crawl/0/supplyAsync/to: io
  count:
    label:
      en: Downloads
      es: Descargas
      ko: 다운로드 수
    options:
      - { label: "9" }
      - { label: "1050", set: { /tasks/crawl/0/supplyAsync/count: 1050 } }
      - { label: "1051", set: { /tasks/crawl/0/supplyAsync/count: 1051 } }
      - { label: "1201", set: { /tasks/crawl/0/supplyAsync/count: 1201 } }
  machine:
    label:
      en: Machine
      es: Máquina
      ko: 실행 환경
    options:
      - label:
          en: 4 processors, JDK 25
          es: 4 procesadores, JDK 25
          ko: 프로세서 4개, JDK 25
      - label:
          en: 2 processors, JDK 25
          es: 2 procesadores, JDK 25
          ko: 프로세서 2개, JDK 25
        set: { /cpus: 2 }
      - label:
          en: 2 processors, JDK 21
          es: 2 procesadores, JDK 21
          ko: 프로세서 2개, JDK 21
        set: { /cpus: 2, /jdk: 21 }
figures:
  sum: { of: /requests/price/latencyMs/max }
  workers: { of: /now/commonPool/activeCount, at: 1s, is: 3 }
  crawl: { of: /requests/crawl/latencyMs/max }
  workers-small: { of: /executors/commonPool/largestPoolSize, with: { machine: 1 }, is: 1 }
  crawl-small: { of: /requests/crawl/latencyMs/max, with: { machine: 1 } }
  threads-21: { of: /executors/commonPool/threadsCreated, with: { machine: 2 }, is: 10 }
  threads-own: { of: /now/io/poolSize, at: 1s, with: { pool: 1 } }
  crawl-own: { of: /requests/crawl/latencyMs/max, with: { pool: 1 } }
  sum-own: { of: /requests/price/latencyMs/max, with: { pool: 1 } }
  threads-1050: { of: /now/io/poolSize, at: 1s, with: { pool: 1, count: 1 }, is: 50 }
  threads-1051: { of: /now/io/poolSize, at: 1s, with: { pool: 1, count: 2 }, is: 51 }
  threads-1201: { of: /now/io/poolSize, at: 1s, with: { pool: 1, count: 3 }, is: 200 }
  rejected: { of: /executors/io/rejected, at: 1s, with: { pool: 1, count: 3 }, is: 1 }
  thrown:
    { of: /tasks/0/error, at: 1s, with: { pool: 1, count: 3 }, is: RejectedExecutionException }
question:
  text:
    en: >-
      On 4 [processors](processor), you start 9 downloads of 2 s. Half a second later, unrelated
      code asks for a sum that takes 10 ms. How long does it wait for the answer?
    es: >-
      Con 4 [procesadores](processor), lanzas 9 descargas de 2 s. Medio segundo después, otro
      código sin relación pide una suma que tarda 10 ms. ¿Cuánto espera la respuesta?
    ko: >-
      [프로세서](processor) 4개에서 2초짜리 다운로드 9개를 시작합니다. 0.5초 뒤, 전혀
      상관없는 코드가 10밀리초짜리 합계 계산을 요청합니다. 답을 받기까지 얼마나 걸릴까요?
  figure: sum
  choices:
    - text:
        en: "About 10 ms: the processors have nothing to do"
        es: "Unos 10 ms: los procesadores no tienen nada que hacer"
        ko: "약 10밀리초: 프로세서가 놀고 있다"
      atMost: 50ms
      why:
        en: >-
          They are idle, but a task needs a thread to reach one, and every worker is waiting for a
          download.
        es: >-
          Están libres, pero una tarea necesita un hilo para llegar a ellos, y todos los workers
          esperan una descarga.
        ko: 놀고 있는 것은 맞지만 작업이 프로세서를 쓰려면 스레드가 필요하고, 워커는 모두 다운로드를 기다리는 중입니다.
    - text:
        en: "A little longer: the pool replaces blocked workers"
        es: "Un poco más: el pool sustituye a los workers bloqueados"
        ko: "조금 더: 풀이 블로킹된 워커를 대체해 준다"
      atLeast: 51ms
      atMost: 1s
      why:
        en: >-
          It does that for waits that it is told of, such as `join`. It knows nothing of I/O or
          `sleep`.
        es: >-
          Lo hace con las esperas de las que se le avisa, como `join`. De la E/S o de `sleep` no
          sabe nada.
        ko: "`join`처럼 풀에 알려 주는 대기라면 그렇게 합니다. I/O나 `sleep`은 풀이 알지 못합니다."
    - text:
        en: "Several seconds: it queues behind the downloads"
        es: "Varios segundos: hace cola detrás de las descargas"
        ko: "몇 초: 다운로드 뒤에 줄을 선다"
      atLeast: 1001ms
      why:
        en: The pool has only a few workers, and the downloads got there first.
        es: El pool tiene muy pocos workers, y las descargas llegaron antes.
        ko: 풀의 워커는 몇 개뿐이고 다운로드가 먼저 왔습니다.
moments:
  - at: 1s
    text:
      en: >-
        The pool has {workers} [threads](thread), one fewer than there are processors, and all are
        [blocked](blocking). The downloads take {crawl}, and the little sum takes {sum}. Its
        author did nothing wrong.
      es: >-
        El pool tiene {workers} [hilos](thread), uno menos que procesadores, y todos están
        [bloqueados](blocking). Las descargas tardan {crawl}, y la pequeña suma, {sum}. Quien la
        escribió no hizo nada mal.
      ko: >-
        풀의 [스레드](thread)는 프로세서보다 하나 적은 {workers}개이고 모두
        [블로킹](blocking)되어 있습니다. 다운로드는 {crawl}, 간단한 합계는 {sum}
        걸립니다. 합계 코드를 짠 사람은 아무 잘못이 없습니다.
  - at: 1s
    with: { machine: 1 }
    text:
      en: >-
        In a container with 2 processors there is a single worker, and the downloads take
        {crawl-small}. On JDK 17 and 21, that same container starts a new thread for every task,
        with no limit.
      es: >-
        En un contenedor con 2 procesadores hay un solo worker, y las descargas tardan
        {crawl-small}. Con JDK 17 y 21, ese mismo contenedor arranca un hilo nuevo por tarea, sin
        límite.
      ko: >-
        프로세서가 2개인 컨테이너에서는 워커가 하나뿐이라 다운로드가 {crawl-small} 걸립니다.
        JDK 17과 21은 같은 컨테이너에서 작업마다 새 스레드를 제한 없이 만듭니다.
  - at: 1s
    with: { pool: 1 }
    executor: io
    text:
      en: >-
        Give waiting work a [pool](thread-pool) of its own: `supplyAsync(task, io)`. This one has
        [core](core-size) 50, [max](max-size) 200 and a [queue](queue) of 1,000. It starts just
        {threads-own} threads. The downloads take {crawl-own}, and the sum {sum-own}.
      es: >-
        Dale al trabajo que espera su propio [pool](thread-pool): `supplyAsync(task, io)`. Este
        tiene [core](core-size) 50, [max](max-size) 200 y una [cola](queue) de 1000. Arranca solo
        {threads-own} hilos. Las descargas tardan {crawl-own}, y la suma, {sum-own}.
      ko: >-
        기다리는 일에는 `supplyAsync(task, io)`처럼 전용 [풀](thread-pool)을
        주세요. 이 풀은 [코어](core-size) 50, [최대](max-size) 200,
        [큐](queue) 1,000입니다. 스레드는 {threads-own}개만 만듭니다. 다운로드는
        {crawl-own}, 합계는 {sum-own} 걸립니다.
  - at: 1s
    with: { pool: 1, count: 1 }
    executor: io
    text:
      en: >-
        Do not count on the 200. With 1,050 downloads there are still {threads-1050} threads. Only
        the next one finds the queue full, and starts thread {threads-1051}.
      es: >-
        No cuentes con los 200. Con 1050 descargas sigue habiendo {threads-1050} hilos. Solo la
        siguiente encuentra la cola llena y arranca el hilo {threads-1051}.
      ko: >-
        200을 믿으면 안 됩니다. 다운로드가 1,050개여도 스레드는 여전히
        {threads-1050}개입니다. 그다음 작업이 와야 큐가 가득 차 있어서
        {threads-1051}번째 스레드가 생깁니다.
  - at: 1s
    with: { pool: 1, count: 3 }
    executor: io
    text:
      en: >-
        All {threads-1201} threads are busy, and download 1,201 was [rejected](rejection).
        `supplyAsync` throws that at the caller before there is a [future](future), so no
        `exceptionally` can catch it.
      es: >-
        Los {threads-1201} hilos están ocupados, y la descarga 1201 fue [rechazada](rejection).
        `supplyAsync` lanza la excepción al llamador antes de que exista un [future](future), así
        que ningún `exceptionally` puede capturarla.
      ko: >-
        스레드 {threads-1201}개가 모두 바쁘고 1,201번째 다운로드는
        [거부](rejection)되었습니다. `supplyAsync`는 [Future](future)가
        생기기도 전에 호출자에게 예외를 던지므로 `exceptionally`로는 잡을 수 없습니다.
challenge:
  text:
    en: >-
      Now there are 120 downloads. Finish them in 4 s on at most 70 threads, and keep the sum
      under 100 ms. Your pool `io` starts as 50/200/1000.
    es: >-
      Ahora hay 120 descargas. Termínalas en 4 s con 70 hilos como mucho, y que la suma tarde
      menos de 100 ms. Tu pool `io` empieza en 50/200/1000.
    ko: >-
      이번에는 다운로드가 120개입니다. 스레드 70개 이하로 4초 안에 끝내고, 합계는 100밀리초 안에
      나오게 하세요. 직접 만든 풀 `io`는 50/200/1000으로 시작합니다.
  scenario:
    cpus: 4
    executors:
      io: { core: 50, max: 200, queue: 1000, threadName: io-pool-%d, firstThreadNumber: 0 }
    tasks:
      crawl:
        - supplyAsync: { task: fetch, count: 120, as: pages }
        - join: { future: pages }
      price:
        - supplyAsync: { task: addUp, as: total }
        - join: { future: total }
      fetch: [block: 2s]
      addUp: [cpu: 10ms]
    load:
      - { task: crawl }
      - { task: price, at: 500ms }
  controls:
    where:
      label:
        en: What runs on `io`
        es: Qué va a `io`
        ko: "`io`에서 실행할 것"
      options:
        - label:
            en: Nothing
            es: Nada
            ko: 없음
        - label:
            en: The downloads
            es: Las descargas
            ko: 다운로드
          set: { /tasks/crawl/0/supplyAsync/to: io }
        - label:
            en: The downloads and the sum
            es: Las descargas y la suma
            ko: 다운로드와 합계
          set: { /tasks/crawl/0/supplyAsync/to: io, /tasks/price/0/supplyAsync/to: io }
    core: { label: "`core`", sets: [/executors/io/core], min: 10, max: 150 }
    max: { label: "`max`", sets: [/executors/io/max], min: 150, max: 400 }
  goals:
    - label:
        en: The downloads take
        es: Las descargas tardan
        ko: 다운로드에 걸린 시간
      of: /requests/crawl/latencyMs/max
      atMost: 4s
    - label:
        en: The sum takes
        es: La suma tarda
        ko: 합계에 걸린 시간
      of: /requests/price/latencyMs/max
      atMost: 100ms
    - label:
        en: Threads in `io`
        es: Hilos en `io`
        ko: "`io`의 스레드 수"
      of: /executors/io/largestPoolSize
      atMost: 70
  hint:
    en: >-
      Keep waiting and computing apart. Then ask which size matters while the queue is far from
      full.
    es: >-
      Separa las esperas de los cálculos. Luego piensa qué tamaño importa mientras la cola está
      lejos de llenarse.
    ko: 기다리는 일과 계산하는 일을 떼어 놓으세요. 그리고 큐가 차려면 한참 남았을 때는 어느 크기가 중요한지 생각해 보세요.
