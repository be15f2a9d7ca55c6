lesson: 1
id: task-thread-processor
title:
  en: Task, thread, processor
  es: Tarea, hilo, procesador
  ko: 작업, 스레드, 프로세서
intro:
  en: >-
    A [task](task) is a piece of work. A [thread](thread) carries one task from start to end. A
    [processor](processor) does the computing, for one thread at a time. You can make more threads
    in a line of code. Does that make the work faster?
  es: >-
    Una [tarea](task) es un trabajo por hacer. Un [hilo](thread) lleva una tarea de principio a
    fin. Un [procesador](processor) hace los cálculos, para un solo hilo cada vez. Crear más hilos
    cuesta una línea de código. ¿Irá así más rápido el trabajo?
  ko: >-
    [작업](task)은 해야 할 일 하나입니다. [스레드](thread)는 작업 하나를 처음부터 끝까지
    맡습니다. [프로세서](processor)는 한 번에 한 스레드의 계산만 합니다. 스레드는 코드 한
    줄이면 늘릴 수 있습니다. 그러면 일도 빨라질까요?
code: |
  var pool = Executors.newFixedThreadPool(4);

  for (int i = 0; i < 4; i++)
      pool.submit(this::resizeImage); // 2 s
scenario:
  cpus: 2
  executors:
    pool: { core: 4 }
  tasks:
    resizeImage: [cpu: 2s]
    download: [block: 2s]
  load:
    - { task: resizeImage, to: pool, count: 4 }
controls:
  work:
    label:
      en: Each task
      es: Cada tarea
      ko: 각 작업
    options:
      - label:
          en: Computes for 2 s
          es: Calcula 2 s
          ko: 2초 동안 계산
      - label:
          en: Waits 2 s for a download
          es: Espera 2 s una descarga
          ko: 2초 동안 다운로드 대기
        set: { /load/0/task: download }
  threads:
    label:
      en: Threads
      es: Hilos
      ko: 스레드 수
    sets: [/executors/pool/core]
    min: 1
    max: 4
  cpus:
    label:
      en: Processors
      es: Procesadores
      ko: 프로세서 수
    sets: [/cpus]
    min: 1
    max: 4
figures:
  end: { of: /endMs, is: 4s }
  busy: { of: /now/pool/activeCount, at: 1s, is: 4 }
  end-one-cpu: { of: /endMs, with: { cpus: 1 } }
  busy-one-cpu: { of: /now/pool/activeCount, at: 3s, with: { cpus: 1 }, is: 4 }
  end-waiting: { of: /endMs, with: { work: 1, cpus: 1 }, is: 2s }
  end-one-thread: { of: /endMs, with: { work: 1, threads: 1, cpus: 4 } }
  queued: { of: /now/pool/queueSize, at: 1s, with: { work: 1, threads: 1, cpus: 4 } }
question:
  text:
    en: >-
      Four tasks each need 2 s of computing. You have 4 threads and 2 processors. When is the last
      one done?
    es: >-
      Cuatro tareas necesitan 2 s de cálculo cada una. Tienes 4 hilos y 2 procesadores. ¿Cuándo
      termina la última?
    ko: 계산에 2초씩 걸리는 작업이 네 개 있습니다. 스레드는 4개, 프로세서는 2개입니다. 마지막 작업은 언제 끝날까요?
  figure: end
  choices:
    - text:
        en: "After 2 s: every task has its own thread"
        es: "A los 2 s: cada tarea tiene su propio hilo"
        ko: "2초 뒤: 작업마다 스레드가 하나씩 있다"
      is: 2s
      why:
        en: >-
          All four do start at once. But a thread computes only while it has a processor, and
          there are just two.
        es: >-
          Las cuatro empiezan a la vez, sí. Pero un hilo solo calcula mientras tiene un
          procesador, y solo hay dos.
        ko: 네 개가 동시에 시작하기는 합니다. 하지만 스레드는 프로세서를 차지한 동안에만 계산하고, 프로세서는 두 개뿐입니다.
    - text:
        en: "After 8 s: threads only take turns"
        es: "A los 8 s: los hilos solo se turnan"
        ko: "8초 뒤: 스레드는 번갈아 실행될 뿐이다"
      is: 8s
      why:
        en: That is true on one processor. With two, two threads really compute at the same instant.
        es: >-
          Eso pasa con un solo procesador. Con dos, hay dos hilos calculando de verdad en el mismo
          instante.
        ko: 프로세서가 하나라면 그렇습니다. 두 개라면 스레드 두 개가 정말로 같은 순간에 계산합니다.
    - text:
        en: "After 4 s: the processors set the pace"
        es: "A los 4 s: los procesadores marcan el ritmo"
        ko: "4초 뒤: 속도는 프로세서가 정한다"
      is: 4s
      why:
        en: Two processors share all the computing, however many threads ask for it.
        es: Dos procesadores se reparten todo el cálculo, lo pidan cuantos hilos lo pidan.
        ko: 스레드가 몇 개든, 모든 계산은 프로세서 두 개가 나눠서 합니다.
moments:
  - at: 1s
    text:
      en: >-
        All {busy} threads have a task, but only two can compute at any instant. Those two run in
        [parallel](parallel). The threads take turns, so each goes at half speed and they end
        after {end}. Such work is [CPU-bound](cpu-bound).
      es: >-
        Los {busy} hilos tienen tarea, pero solo dos pueden calcular en cada instante. Esos dos
        van en [paralelo](parallel). Los hilos se turnan, así que cada uno avanza a media
        velocidad y terminan a los {end}. Es trabajo [limitado por CPU](cpu-bound).
      ko: >-
        스레드 {busy}개 모두 작업을 맡았지만, 한 순간에 계산할 수 있는 것은 두 개뿐입니다. 그 둘은
        [병렬](parallel)로 실행됩니다. 스레드가 번갈아 계산하므로 각자 절반 속도로 진행해
        {end} 뒤에 끝납니다. 이런 일을 [CPU 바운드](cpu-bound)라고 합니다.
  - at: 3s
    with: { cpus: 1 }
    text:
      en: >-
        With one processor nothing is parallel. The four tasks are still [concurrent](concurrent):
        all have begun, and none has ended. They take {end-one-cpu}, just as they would one after
        another.
      es: >-
        Con un procesador nada va en paralelo. Las cuatro tareas siguen siendo
        [concurrentes](concurrent): todas han empezado y ninguna ha terminado. Tardan
        {end-one-cpu}, lo mismo que una tras otra.
      ko: >-
        프로세서가 하나면 병렬 실행은 없습니다. 그래도 네 작업은 [동시에 진행](concurrent)
        중입니다. 모두 시작했고 아직 아무것도 끝나지 않았습니다. 걸리는 시간은 {end-one-cpu},
        하나씩 차례로 할 때와 같습니다.
  - at: 1s
    with: { work: 1, cpus: 1 }
    text:
      en: >-
        Now each task waits for a download. A [blocked](blocking) thread needs no processor, so
        the four waits overlap. Even on one processor, they end after {end-waiting}.
      es: >-
        Ahora cada tarea espera una descarga. Un hilo [bloqueado](blocking) no necesita
        procesador, así que las cuatro esperas se solapan. Incluso con un procesador, terminan a
        los {end-waiting}.
      ko: >-
        이번에는 각 작업이 다운로드를 기다립니다. [블로킹](blocking)된 스레드는 프로세서가 필요
        없어서 네 번의 대기가 겹칩니다. 프로세서가 하나여도 {end-waiting} 만에 끝납니다.
  - at: 1s
    with: { work: 1, threads: 1, cpus: 4 }
    text:
      en: >-
        Waiting does need a thread. With only one, {queued} tasks sit in the [queue](queue) while
        four processors do nothing, and it all takes {end-one-thread}. Computing wants processors.
        Waiting wants threads.
      es: >-
        Esperar sí necesita un hilo. Con uno solo, {queued} tareas se quedan en la [cola](queue)
        mientras cuatro procesadores no hacen nada, y todo tarda {end-one-thread}. Calcular pide
        procesadores. Esperar pide hilos.
      ko: >-
        기다리는 데에도 스레드는 필요합니다. 스레드가 하나뿐이면 프로세서 네 개가 노는 동안 작업
        {queued}개가 [큐](queue)에 남아, 모두 {end-one-thread} 걸립니다.
        계산에는 프로세서가, 대기에는 스레드가 필요합니다.
challenge:
  text:
    en: >-
      On 2 processors, resize 8 images (1 s of computing each) and fetch 12 files (2 s of waiting
      each). Each kind has its own [thread pool](thread-pool). Finish in 4 s, show the first image
      within 1 s, and use at most 8 threads for downloads.
    es: >-
      Con 2 procesadores, redimensiona 8 imágenes (1 s de cálculo cada una) y descarga 12 archivos
      (2 s de espera cada uno). Cada tipo tiene su [pool de hilos](thread-pool). Termina en 4 s,
      muestra la primera imagen en 1 s y usa como mucho 8 hilos para las descargas.
    ko: >-
      프로세서 2개로 이미지 8장의 크기를 바꾸고(각각 계산 1초) 파일 12개를 받습니다(각각 대기
      2초). 종류마다 [스레드 풀](thread-pool)이 따로 있습니다. 4초 안에 모두 끝내고, 첫
      이미지는 1초 안에 보여 주세요. 다운로드 스레드는 8개까지입니다.
  scenario:
    cpus: 2
    executors:
      images: { core: 8 }
      downloads: { core: 2 }
    tasks:
      resizeImage: [cpu: 1s]
      download: [block: 2s]
    load:
      - { task: resizeImage, to: images, count: 8 }
      - { task: download, to: downloads, count: 12 }
  controls:
    images:
      label:
        en: Threads for images
        es: Hilos para imágenes
        ko: 이미지 스레드 수
      sets: [/executors/images/core]
      min: 1
      max: 12
    downloads:
      label:
        en: Threads for downloads
        es: Hilos para descargas
        ko: 다운로드 스레드 수
      sets: [/executors/downloads/core]
      min: 1
      max: 12
  goals:
    - label:
        en: The last task ends
        es: Termina la última tarea
        ko: 마지막 작업이 끝나는 시각
      of: /endMs
      atMost: 4s
    - label:
        en: The first image is ready
        es: La primera imagen está lista
        ko: 첫 이미지가 준비되는 시각
      of: /tasks/0/endedMs
      atMost: 1s
    - label:
        en: Threads for downloads
        es: Hilos para descargas
        ko: 다운로드 스레드 수
      of: /executors/downloads/largestPoolSize
      atMost: 8
  hint:
    en: >-
      Threads that compute slow each other down once they outnumber the processors. Threads that
      wait do not. How many rounds of downloads fit in 4 s?
    es: >-
      Los hilos que calculan se frenan entre sí cuando son más que los procesadores. Los que
      esperan, no. ¿Cuántas rondas de descargas caben en 4 s?
    ko: 계산하는 스레드는 프로세서보다 많아지면 서로를 느리게 합니다. 기다리는 스레드는 그렇지 않습니다. 4초 동안 다운로드를 몇 차례 돌릴 수 있을까요?
