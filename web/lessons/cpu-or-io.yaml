lesson: 1
id: cpu-or-io
title:
  en: "CPU or I/O: how many threads?"
  es: "CPU o E/S: ¿cuántos hilos?"
  ko: "CPU냐 I/O냐: 스레드는 몇 개?"
intro:
  en: >-
    Some [tasks](task) compute, and some wait for a disk or a network. The right number of
    [threads](thread) for one kind is badly wrong for the other. Start with work that only computes:
    resizing images.
  es: >-
    Unas [tareas](task) calculan y otras esperan a un disco o a la red. El número de [hilos](thread)
    que va bien para unas va fatal para las otras. Empieza por un trabajo que solo calcula:
    redimensionar imágenes.
  ko: >-
    어떤 [작업](task)은 계산을 하고, 어떤 작업은 디스크나 네트워크를 기다립니다. 한쪽에 알맞은
    [스레드](thread) 수가 다른 쪽에는 전혀 맞지 않습니다. 계산만 하는 일인 이미지 크기 조정부터
    보겠습니다.
code: |
  var pool = Executors.newFixedThreadPool(64);

  for (var image : images) // 64 × 250 ms
      pool.submit(() -> resize(image));
scenario:
  cpus: 4
  contextSwitch: 200us
  executors:
    workers: { core: 64 }
  tasks:
    job: [cpu: 250ms]
  load:
    - { task: job, to: workers, count: 64 }
controls:
  work:
    label: { en: The work, es: El trabajo, ko: 작업 종류 }
    options:
      - label: { en: Computes, es: Calcula, ko: 계산 }
      - label: { en: Waits, es: Espera, ko: 대기 }
        set: { /tasks/job: [block: 250ms] }
      - label: { en: "Both, in one pool", es: "Ambos, en un pool", ko: "둘 다, 풀 하나" }
        set:
          /tasks/query: [block: 250ms]
          /load:
            - { task: job, to: workers, count: 64 }
            - { task: query, to: workers, rate: 8, count: 24 }
      - label:
          en: Both, in separate pools
          es: Ambos, en pools separados
          ko: 둘 다, 풀 분리
        set:
          /executors/io: { core: 4 }
          /tasks/query: [block: 250ms]
          /load:
            - { task: job, to: workers, count: 64 }
            - { task: query, to: io, rate: 8, count: 24 }
  threads:
    label: { en: Threads, es: Hilos, ko: 스레드 수 }
    sets: [/executors/workers/core]
    min: 1
    max: 64
figures:
  end: { of: /endMs }
  done-early: { of: /executors/workers/completed, at: 2s, is: 0 }
  end-4: { of: /endMs, with: { threads: 4 }, is: 4s }
  done-4: { of: /executors/workers/completed, with: { threads: 4 }, at: 2100ms }
  end-waiting: { of: /endMs, with: { work: 1 } }
  end-waiting-4: { of: /endMs, with: { work: 1, threads: 4 }, is: 4s }
  query-shared: { of: /requests/query/latencyMs/max, with: { work: 2, threads: 4 } }
  query-apart: { of: /requests/query/latencyMs/max, with: { work: 3, threads: 4 } }
question:
  text:
    en: >-
      On 4 [processors](processor), 4 threads resize 64 images in {end-4}. How long do 64 threads
      take?
    es: >-
      Con 4 [procesadores](processor), 4 hilos redimensionan 64 imágenes en {end-4}. ¿Cuánto tardan
      64 hilos?
    ko: >-
      [프로세서](processor)가 4개일 때, 스레드 4개는 이미지 64장을 {end-4} 만에 처리합니다. 스레드가
      64개면 얼마나 걸릴까요?
  figure: end
  choices:
    - text:
        en: "About 250 ms: every image has its own thread"
        es: "Unos 250 ms: cada imagen tiene su hilo"
        ko: "약 250ms: 이미지마다 스레드가 있습니다"
      atMost: 1s
      why:
        en: >-
          A thread is only a place in line for a processor. Four can compute at a time, however many
          you start.
        es: >-
          Un hilo es solo un turno para usar un procesador. Solo cuatro calculan a la vez, arranques
          los que arranques.
        ko: >-
          스레드는 프로세서를 기다리는 자리일 뿐입니다. 몇 개를 만들든 한 번에 계산하는 것은
          넷입니다.
    - text:
        en: "Exactly as long: extra threads do no harm"
        es: "Exactamente lo mismo: los hilos de más no estorban"
        ko: "똑같습니다: 남는 스레드는 해가 없습니다"
      is: 4s
      why:
        en: You saw that the processors are the limit. But taking turns on them costs time too.
        es: >-
          Has visto que el límite son los procesadores. Pero turnarse en ellos también cuesta
          tiempo.
        ko: >-
          프로세서가 한계라는 점은 잘 보셨습니다. 다만 프로세서를 번갈아 쓰는 데에도 시간이 듭니다.
    - text:
        en: A little longer
        es: Un poco más
        ko: 조금 더 걸립니다
      atLeast: 4010ms
      why:
        en: >-
          The work is the same, the processors are the same, and now they also have to switch
          between threads.
        es: >-
          El trabajo es el mismo, los procesadores también, y ahora además tienen que ir cambiando
          de hilo.
        ko: 일도 프로세서도 그대로인데, 이제 스레드를 바꿔 가며 실행하는 비용까지 듭니다.
moments:
  - at: 2s
    text:
      en: >-
        All 64 have started and none is done. The threads take turns, and each [context
        switch](context-switch) costs time, so the run takes {end}. We set that cost far above a
        real one, to stand for cold caches too.
      es: >-
        Las 64 han empezado y ninguna ha terminado. Los hilos se turnan y cada [cambio de
        contexto](context-switch) cuesta tiempo, así que todo tarda {end}. Hemos puesto ese coste
        muy por encima del real, para contar también las cachés frías.
      ko: >-
        64개 모두 시작했지만 끝난 것은 없습니다. 스레드가 번갈아 실행되고 [컨텍스트
        스위치](context-switch)마다 시간이 들어서, 전체는 {end} 걸립니다. 캐시가 식는 비용까지
        나타내려고 이 비용을 실제보다 훨씬 크게 잡았습니다.
  - at: 2100ms
    with: { threads: 4 }
    text:
      en: >-
        With 4 threads, {done-4} images are already done. For [CPU-bound](cpu-bound) work, use about
        one thread for each processor.
      es: >-
        Con 4 hilos ya hay {done-4} imágenes listas. Para trabajo [limitado por CPU](cpu-bound), usa
        más o menos un hilo por procesador.
      ko: >-
        스레드가 4개면 벌써 {done-4}장이 끝났습니다. [CPU 바운드](cpu-bound) 작업에는 프로세서
        수만큼만 스레드를 둡니다.
  - at: 125ms
    with: { work: 1 }
    text:
      en: >-
        Now each task waits for 250 ms. A [blocked](blocking) thread needs no processor, so 64
        threads finish in {end-waiting}, where 4 take {end-waiting-4}. Waiting work needs tasks per
        second × seconds per task threads.
      es: >-
        Ahora cada tarea espera 250 ms. Un hilo [bloqueado](blocking) no necesita procesador, así
        que 64 hilos acaban en {end-waiting}, mientras que 4 tardan {end-waiting-4}. Si el trabajo
        espera, los hilos necesarios son tareas por segundo × segundos por tarea.
      ko: >-
        이번에는 작업마다 250ms를 기다립니다. [블로킹](blocking)된 스레드는 프로세서가 필요 없으므로
        64개면 {end-waiting}, 4개면 {end-waiting-4} 걸립니다. 기다리는 일에 필요한 스레드 수는 초당
        작업 수 × 작업당 시간(초)입니다.
  - at: 2s
    with: { work: 2, threads: 4 }
    text:
      en: >-
        Put both kinds in one [pool](thread-pool), and the short queries [queue](queue) behind every
        image. The slowest takes {query-shared}.
      es: >-
        Si mezclas los dos tipos en un [pool](thread-pool), las consultas cortas hacen [cola](queue)
        detrás de todas las imágenes. La más lenta tarda {query-shared}.
      ko: >-
        두 종류를 한 [풀](thread-pool)에 넣으면 짧은 쿼리가 [큐](queue)에서 이미지 뒤에 줄을 섭니다.
        가장 느린 쿼리는 {query-shared} 걸립니다.
  - at: 2100ms
    with: { work: 3, threads: 4 }
    executor: io
    text:
      en: >-
        Give the queries a pool of their own, and the slowest takes {query-apart}. Each pool can now
        have the size that suits its work.
      es: >-
        Dales a las consultas su propio pool y la más lenta tarda {query-apart}. Ahora cada pool
        puede tener el tamaño que pide su trabajo.
      ko: >-
        쿼리에 풀을 따로 주면 가장 느린 것도 {query-apart} 만에 끝납니다. 이제 풀마다 자기 일에 맞는
        크기를 정할 수 있습니다.
challenge:
  text:
    en: >-
      On 4 processors, 40 images of 200 ms arrive at once, while 40 queries a second each wait 500
      ms. Size both pools. Images must take 1.2 s on average at most, and no query more than 600 ms,
      with at most 24 threads for queries.
    es: >-
      Con 4 procesadores, llegan de golpe 40 imágenes de 200 ms, mientras 40 consultas por segundo
      esperan 500 ms cada una. Dimensiona los dos pools. Las imágenes deben tardar como mucho 1,2 s
      de media, y ninguna consulta más de 600 ms, con 24 hilos para consultas como máximo.
    ko: >-
      프로세서 4개에 200ms짜리 이미지 40장이 한꺼번에 들어오고, 500ms씩 기다리는 쿼리가 초당 40개
      들어옵니다. 두 풀의 크기를 정하세요. 이미지는 평균 1.2초, 쿼리는 모두 600ms 안에 끝나야 하고,
      쿼리용 스레드는 24개까지입니다.
  scenario:
    cpus: 4
    contextSwitch: 200us
    executors:
      compute: { core: 16 }
      io: { core: 4 }
    tasks:
      resize: [cpu: 200ms]
      query: [block: 500ms]
    load:
      - { task: resize, to: compute, count: 40 }
      - { task: query, to: io, rate: 40, until: 5s }
  controls:
    compute:
      label: { en: Threads for images, es: Hilos para imágenes, ko: 이미지용 스레드 }
      sets: [/executors/compute/core]
      min: 1
      max: 40
    io:
      label: { en: Threads for queries, es: Hilos para consultas, ko: 쿼리용 스레드 }
      sets: [/executors/io/core]
      min: 1
      max: 64
  goals:
    - label: { en: Mean time for an image, es: Tiempo medio por imagen, ko: 이미지 평균 처리 시간 }
      of: /requests/resize/latencyMs/mean
      atMost: 1200ms
    - label: { en: The slowest query, es: La consulta más lenta, ko: 가장 느린 쿼리 }
      of: /requests/query/latencyMs/max
      atMost: 600ms
    - label: { en: Threads for queries, es: Hilos para consultas, ko: 쿼리용 스레드 }
      of: /executors/io/largestPoolSize
      atMost: 24
  hint:
    en: >-
      One pool is too big and the other too small. How many images can compute at once? How many
      queries are waiting at any instant?
    es: >-
      Un pool es demasiado grande y el otro demasiado pequeño. ¿Cuántas imágenes pueden calcularse a
      la vez? ¿Cuántas consultas están esperando en cada instante?
    ko: >-
      한 풀은 너무 크고 다른 풀은 너무 작습니다. 동시에 계산할 수 있는 이미지는 몇 장일까요? 어느
      한순간에 기다리고 있는 쿼리는 몇 개일까요?
