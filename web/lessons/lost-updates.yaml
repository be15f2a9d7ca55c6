lesson: 1
id: lost-updates
title:
  en: Lost updates
  es: Actualizaciones perdidas
  ko: 갱신 손실
intro:
  en: >-
    `hits++` looks like one step. It is three: read, add, write. Here four [threads](thread) do it
    to the same field, in [parallel](parallel).
  es: >-
    `hits++` parece un solo paso, pero son tres: leer, sumar y escribir. Aquí cuatro [hilos](thread)
    lo hacen sobre el mismo campo, en [paralelo](parallel).
  ko: >-
    `hits++`는 한 단계처럼 보이지만 읽기, 더하기, 쓰기의 세 단계입니다. 여기서는 [스레드](thread) 네
    개가 같은 필드에 이 일을 [병렬](parallel)로 합니다.
code: |
  static volatile int hits;

  static void count() {
      for (int i = 0; i < 25_000_000; i++)
          hits++;
  }

  try (var pool = newFixedThreadPool(4)) {
      for (int t = 0; t < 4; t++)
          pool.submit(Main::count);
  }
  System.out.println(hits);
scenario:
  cpus: 4
  executors:
    workers: { core: 4 }
  state:
    hits: { kind: counter }
  tasks:
    count: [increment: { counter: hits, times: 25000000 }]
  load:
    - { task: count, to: workers, count: 4 }
speed: 0.5
controls:
  counter:
    label: { en: The counter, es: El contador, ko: 카운터 }
    options:
      - label: "`hits++`"
      - label: "`AtomicInteger`"
        set: { /state/hits/kind: atomic-counter }
      - label:
          en: "`synchronized` around the loop"
          es: "`synchronized` alrededor del bucle"
          ko: 루프를 `synchronized`로 감싸기
        set:
          /tasks/count:
            - synchronized: { lock: hits, steps: [increment: { counter: hits, times: 25000000 }] }
      - label:
          en: "`hits++`, in a test that is too small"
          es: "`hits++`, en un test demasiado pequeño"
          ko: "`hits++`, 너무 작은 테스트"
        set: { /tasks/count: [increment: { counter: hits, times: 1000 }], /load/0/rate: 50 }
  threads:
    label: { en: Threads, es: Hilos, ko: 스레드 수 }
    sets: [/executors/workers/core]
    min: 1
    max: 4
figures:
  value: { of: /counters/hits/value }
  expected: { of: /counters/hits/expected, is: 100000000 }
  end: { of: /endMs }
  atomic: { of: /counters/hits/value, with: { counter: 1 }, is: 100000000 }
  locked: { of: /counters/hits/value, with: { counter: 2 }, is: 100000000 }
  locked-waiting: { of: /locks/hits/largestQueueSize, with: { counter: 2 } }
  locked-end: { of: /endMs, with: { counter: 2 } }
  small: { of: /counters/hits/value, with: { counter: 3 }, is: 4000 }
question:
  text:
    en: Four threads each add 1, 25 million times. What is printed?
    es: Cuatro hilos suman 1, 25 millones de veces cada uno. ¿Qué se imprime?
    ko: 스레드 네 개가 각각 2,500만 번씩 1을 더합니다. 무엇이 출력될까요?
  figure: value
  choices:
    - text:
        en: Millions less than 100 million
        es: Millones menos que 100 millones
        ko: 1억보다 수백만 이상 적은 수
      atMost: 98000000
      why:
        en: >-
          Two threads read the same number and both write the next one. Two increments count as one,
          over and over.
        es: >-
          Dos hilos leen el mismo número y los dos escriben el siguiente. Dos incrementos cuentan
          como uno, una y otra vez.
        ko: >-
          두 스레드가 같은 수를 읽고 둘 다 그다음 수를 씁니다. 두 번의 증가가 한 번이 되는 일이 계속
          반복됩니다.
    - text:
        en: "Exactly 100 million: the field is `volatile`"
        es: "Justo 100 millones: el campo es `volatile`"
        ko: "정확히 1억: 필드가 `volatile`입니다"
      is: 100000000
      why:
        en: >-
          `volatile` makes each read and each write visible. It does not stop another thread from
          coming between them.
        es: >-
          `volatile` hace visible cada lectura y cada escritura. No impide que otro hilo se cuele
          entre las dos.
        ko: >-
          `volatile`은 읽기와 쓰기 하나하나가 보이게 할 뿐, 그 사이에 다른 스레드가 끼어드는 것은
          막지 못합니다.
    - text:
        en: "A handful less: collisions are rare"
        es: "Unos pocos menos: los choques son raros"
        ko: "몇 개 모자란 수: 충돌은 드뭅니다"
      atLeast: 98000001
      atMost: 99999999
      why:
        en: They are rare when threads seldom touch the field. These four do nothing else.
        es: Son raros si los hilos apenas tocan el campo. Estos cuatro no hacen otra cosa.
        ko: 스레드가 필드를 가끔 건드릴 때는 드뭅니다. 이 넷은 그 일만 합니다.
moments:
  - at: 125ms
    text:
      en: >-
        The count ends at {value} of {expected}, and nothing was thrown. That is a [race](race). The
        simulator's number is only an illustration. Switch to real threads: they lose real updates,
        a different number each time.
      es: >-
        La cuenta acaba en {value} de {expected}, sin ninguna excepción. Eso es una [condición de
        carrera](race). El número del simulador es solo ilustrativo. Cambia a hilos reales: pierden
        actualizaciones de verdad, y cada vez un número distinto.
      ko: >-
        예외 하나 없이 {expected} 중 {value}에서 끝납니다. 이것이 [경쟁 상태](race)입니다.
        시뮬레이터의 숫자는 예시일 뿐입니다. 실제 스레드로 바꿔 보세요. 갱신이 정말로 사라지고, 그
        수는 매번 다릅니다.
  - at: 500ms
    with: { counter: 1 }
    text:
      en: >-
        `AtomicInteger.incrementAndGet()` makes the three steps one [atomic](atomic) step. It is
        slower, and it ends at exactly {atomic}.
      es: >-
        `AtomicInteger.incrementAndGet()` convierte los tres pasos en uno solo, [atómico](atomic).
        Es más lento, y acaba exactamente en {atomic}.
      ko: >-
        `AtomicInteger.incrementAndGet()`은 세 단계를 [원자적](atomic)인 한 단계로 만듭니다. 더
        느리지만 정확히 {atomic}에서 끝납니다.
  - at: 60ms
    with: { counter: 2 }
    text:
      en: >-
        A [lock](lock) is right too, but one thread counts while {locked-waiting} wait. The run
        takes {locked-end} instead of {end}. Lock as little as you can.
      es: >-
        Un [lock](lock) también acierta, pero un hilo cuenta mientras {locked-waiting} esperan. Todo
        tarda {locked-end} en vez de {end}. Protege lo mínimo posible.
      ko: >-
        [락](lock)을 써도 맞지만, 한 스레드가 세는 동안 {locked-waiting}개는 기다립니다. {end}
        걸리던 일이 {locked-end} 걸립니다. 락의 범위는 되도록 좁게 잡습니다.
  - at: 60005us
    with: { counter: 3 }
    text:
      en: >-
        This test of the broken code passes, with exactly {small}: each task ended before the next
        began. To test [concurrent](concurrent) code, release the threads together with a
        `CountDownLatch`, give them lots to do, wait for all of them, then assert, and repeat. A
        pass still proves nothing; a failure does.
      es: >-
        Este test del código roto pasa, con {small} exactos: cada tarea acabó antes de que empezara
        la siguiente. Para probar código [concurrente](concurrent), suelta los hilos a la vez con un
        `CountDownLatch`, dales mucho trabajo, espera a todos, comprueba y repite. Que pase no
        demuestra nada; que falle, sí.
      ko: >-
        잘못된 코드인데 이 테스트는 정확히 {small}까지 세고 통과합니다. 작업마다 다음 작업이
        시작되기 전에 끝났기 때문입니다. [동시성](concurrent) 코드를 테스트하려면 `CountDownLatch`로
        스레드를 한꺼번에 출발시키고, 일을 충분히 주고, 모두 끝난 뒤에 검증하고, 이를 반복합니다.
        그래도 통과는 증거가 못 되고, 실패만이 증거입니다.
challenge:
  text:
    en: >-
      Sixteen tasks each download a page for 500 ms, then add its million words to one total, one by
      one. Get the total exactly right within 1.2 s, on at most 10 threads.
    es: >-
      Dieciséis tareas descargan una página durante 500 ms cada una y luego suman su millón de
      palabras a un total común, una a una. Consigue el total exacto en 1,2 s, con 10 hilos como
      máximo.
    ko: >-
      작업 열여섯 개가 각각 500ms 동안 페이지를 내려받은 뒤, 단어 100만 개를 하나의 합계에 하나씩
      더합니다. 스레드 10개 이내로 1.2초 안에 정확한 합계를 구하세요.
  scenario:
    cpus: 4
    executors:
      workers: { core: 4 }
    state:
      words: { kind: counter }
    tasks:
      page: [block: 500ms, increment: { counter: words, times: 1000000 }]
    load:
      - { task: page, to: workers, count: 16 }
  controls:
    lock:
      label: { en: The lock, es: El lock, ko: 락 }
      options:
        - label: { en: None, es: Ninguno, ko: 없음 }
        - label:
            en: Shared, around the whole task
            es: Compartido, en toda la tarea
            ko: 공유 락으로 작업 전체를
          set:
            /tasks/page:
              - synchronized:
                  lock: total
                  steps: [block: 500ms, increment: { counter: words, times: 1000000 }]
        - label:
            en: Shared, around the counting
            es: Compartido, solo al contar
            ko: 공유 락으로 세는 부분만
          set:
            /tasks/page/1:
              synchronized: { lock: total, steps: [increment: { counter: words, times: 1000000 }] }
        - label:
            en: The task's own, around the counting
            es: Propio de cada tarea, solo al contar
            ko: 작업마다 자기 락으로 세는 부분만
          set:
            /tasks/page/1:
              synchronized: { steps: [increment: { counter: words, times: 1000000 }] }
    threads:
      label: { en: Threads, es: Hilos, ko: 스레드 수 }
      sets: [/executors/workers/core]
      min: 1
      max: 16
  goals:
    - label: { en: Words counted, es: Palabras contadas, ko: 센 단어 수 }
      of: /counters/words/value
      is: 16000000
    - label: { en: The last task ends, es: Termina la última tarea, ko: 마지막 작업이 끝나는 시각 }
      of: /endMs
      atMost: 1200ms
    - label: { en: Threads, es: Hilos, ko: 스레드 수 }
      of: /executors/workers/largestPoolSize
      atMost: 10
  hint:
    en: >-
      A lock helps only if every thread takes the same one. Does the download need it? And how many
      rounds of 500 ms fit?
    es: >-
      Un lock solo sirve si todos los hilos toman el mismo. ¿Lo necesita la descarga? ¿Y cuántas
      rondas de 500 ms caben?
    ko: >-
      락은 모든 스레드가 같은 것을 잡아야 소용이 있습니다. 내려받는 동안에도 락이 필요할까요?
      500ms는 몇 번 들어갈까요?
