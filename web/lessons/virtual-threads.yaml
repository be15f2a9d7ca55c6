lesson: 1
id: virtual-threads
title:
  en: Virtual threads
  es: Hilos virtuales
  ko: 가상 스레드
intro:
  en: >-
    A [virtual thread](virtual-thread) is so cheap that every [task](task) can have its own. To run,
    it borrows a real thread, its [carrier](carrier). There is one carrier for each
    [processor](processor), and this machine has two.
  es: >-
    Un [hilo virtual](virtual-thread) es tan barato que cada [tarea](task) puede tener el suyo. Para
    ejecutarse toma prestado un hilo real, su [carrier](carrier). Hay un carrier por
    [procesador](processor), y esta máquina tiene dos.
  ko: >-
    [가상 스레드](virtual-thread)는 아주 가벼워서 [작업](task)마다 하나씩 줄 수 있습니다. 실행할
    때는 [캐리어](carrier)라는 진짜 스레드를 빌립니다. 캐리어는 [프로세서](processor)마다 하나이고,
    이 컴퓨터에는 두 개가 있습니다.
code: |
  try (var executor = Executors
          .newVirtualThreadPerTaskExecutor()) {
      for (int i = 0; i < 40; i++)
          executor.submit(() -> {
              Thread.sleep(2000);
              return "done";
          });
  }
scenario:
  cpus: 2
  jdk: 25
  executors:
    server: { kind: virtual }
  tasks:
    request: [block: 2s]
  load:
    - { task: request, to: server, count: 40 }
controls:
  work:
    label: { en: Each task, es: Cada tarea, ko: 각 작업은 }
    options:
      - label: { en: Waits, es: Espera, ko: 기다림 }
      - label: { en: Computes, es: Calcula, ko: 계산함 }
        set: { /tasks/request: [cpu: 2s] }
      - label:
          en: Waits inside `synchronized`
          es: Espera dentro de `synchronized`
          ko: "`synchronized` 안에서 기다림"
        set: { /tasks/request: [synchronized: { steps: [block: 2s] }] }
      - label:
          en: Waits, holding one of 10 connections
          es: Espera con una de las 10 conexiones
          ko: 커넥션 10개 중 하나를 쥐고 기다림
        set:
          /resources: { db: { permits: 10, timeout: 30s } }
          /tasks/request: [use: { resource: db, steps: [block: 2s] }]
  jdk: { label: JDK, options: [label: JDK 25, { label: JDK 21, set: { /jdk: 21 } }] }
figures:
  end: { of: /endMs }
  threads: { of: /executors/server/largestPoolSize, is: 40 }
  third-start: { of: /tasks/2/startedMs, with: { work: 1 } }
  end-computing: { of: /endMs, with: { work: 1 } }
  end-pinned: { of: /endMs, with: { work: 2, jdk: 1 } }
  end-unpinned: { of: /endMs, with: { work: 2 } }
  db-waiting: { of: /resources/db/largestQueueSize, with: { work: 3 } }
  end-db: { of: /endMs, with: { work: 3 } }
question:
  text:
    en: Forty tasks each sleep for 2 s, on 2 carriers. When does the last one end?
    es: Cuarenta tareas duermen 2 s cada una, sobre 2 carriers. ¿Cuándo termina la última?
    ko: 캐리어 2개에서 작업 마흔 개가 각각 2초씩 잠듭니다. 마지막 작업은 언제 끝날까요?
  figure: end
  choices:
    - text:
        en: After 2 s
        es: A los 2 s
        ko: 2초 뒤
      is: 2s
      why:
        en: A virtual thread that waits gives its carrier back, so all forty wait together.
        es: Un hilo virtual que espera devuelve su carrier, así que los cuarenta esperan a la vez.
        ko: 기다리는 가상 스레드는 캐리어를 돌려주므로 마흔 개가 함께 기다립니다.
    - text:
        en: "After 40 s: two at a time"
        es: "A los 40 s: de dos en dos"
        ko: "40초 뒤: 한 번에 둘씩입니다"
      is: 40s
      why:
        en: >-
          A pool of two threads would take that long. A carrier is needed only to compute, not to
          wait.
        es: >-
          Eso tardaría un pool de dos hilos. El carrier solo hace falta para calcular, no para
          esperar.
        ko: >-
          스레드 두 개짜리 풀이라면 그렇습니다. 캐리어는 계산할 때만 필요하고 기다릴 때는 필요
          없습니다.
    - text:
        en: "In between: each carrier holds a few at once"
        es: "Algo intermedio: cada carrier lleva varios a la vez"
        ko: "그 사이: 캐리어 하나가 몇 개씩 함께 맡습니다"
      atLeast: 3s
      atMost: 39s
      why:
        en: >-
          A carrier holds only one at a time. But a sleeping virtual thread is on no carrier at all.
        es: >-
          Un carrier lleva solo uno cada vez. Pero un hilo virtual dormido no está en ningún
          carrier.
        ko: >-
          캐리어는 한 번에 하나만 맡습니다. 다만 잠든 가상 스레드는 어느 캐리어에도 올라가 있지
          않습니다.
moments:
  - at: 1s
    text:
      en: >-
        All {threads} virtual threads are asleep, and the carriers are free. A sleeping one is just
        an object on the [heap](heap). They all end after {end}.
      es: >-
        Los {threads} hilos virtuales duermen y los carriers están libres. Uno dormido es solo un
        objeto en el [heap](heap). Todos terminan a los {end}.
      ko: >-
        가상 스레드 {threads}개가 모두 잠들어 있고 캐리어는 비어 있습니다. 잠든 가상 스레드는
        [힙](heap)에 있는 객체일 뿐입니다. 모두 {end} 만에 끝납니다.
  - at: 1s
    with: { work: 1 }
    text:
      en: >-
        Computing gains nothing: it takes {end-computing}. Virtual threads do not even take turns.
        Two keep the carriers, and the third cannot start for {third-start}.
      es: >-
        Calcular no gana nada: tarda {end-computing}. Los hilos virtuales ni siquiera se turnan. Dos
        se quedan los carriers y el tercero no empieza hasta los {third-start}.
      ko: >-
        계산하는 일은 얻는 것이 없어서 {end-computing} 걸립니다. 가상 스레드는 번갈아 실행되지도
        않습니다. 둘이 캐리어를 차지하고, 세 번째는 {third-start} 뒤에야 시작합니다.
  - at: 1s
    with: { work: 2, jdk: 1 }
    text:
      en: >-
        On JDK 21, a wait inside `synchronized` [pins](pinning) the thread to its carrier. Each task
        locks its own object, yet the run takes {end-pinned}. JDK 24 fixed this: choose JDK 25 and
        it is {end-unpinned}.
      es: >-
        En el JDK 21, esperar dentro de `synchronized` deja el hilo [anclado](pinning) a su carrier.
        Cada tarea bloquea su propio objeto y aun así todo tarda {end-pinned}. El JDK 24 lo arregló:
        elige JDK 25 y son {end-unpinned}.
      ko: >-
        JDK 21에서는 `synchronized` 안에서 기다리면 스레드가 캐리어에 [고정](pinning)됩니다.
        작업마다 자기 객체만 잠그는데도 {end-pinned} 걸립니다. JDK 24에서 고쳐졌습니다. JDK 25를
        고르면 {end-unpinned}입니다.
  - at: 1s
    with: { work: 3 }
    text:
      en: >-
        Threads are no longer the limit, so the next thing is. Here {db-waiting} of them wait for
        the [connection pool](connection-pool), and the run takes {end-db}. To protect something
        that has no pool, use a [semaphore](semaphore).
      es: >-
        Los hilos ya no son el límite, así que lo es lo siguiente. Aquí {db-waiting} esperan al
        [pool de conexiones](connection-pool) y todo tarda {end-db}. Para proteger algo que no tiene
        pool, usa un [semáforo](semaphore).
      ko: >-
        스레드가 더는 한계가 아니니 그다음 것이 병목이 됩니다. 여기서는 {db-waiting}개가 [커넥션
        풀](connection-pool)을 기다리고, 전체는 {end-db} 걸립니다. 풀이 없는 대상을 보호하려면
        [세마포어](semaphore)를 씁니다.
challenge:
  text:
    en: >-
      You are on JDK 21. Sixty requests arrive at once. Each makes a 500 ms remote call inside
      `synchronized`, then a 500 ms query. Finish them all in 2 s, with at most 25 connections.
    es: >-
      Estás en el JDK 21. Llegan sesenta peticiones de golpe. Cada una hace una llamada remota de
      500 ms dentro de `synchronized` y luego una consulta de 500 ms. Termínalas todas en 2 s, con
      25 conexiones como máximo.
    ko: >-
      JDK 21입니다. 요청 예순 개가 한꺼번에 들어옵니다. 요청마다 `synchronized` 안에서 500ms짜리
      원격 호출을 하고, 이어서 500ms짜리 쿼리를 합니다. 커넥션 25개 이내로 2초 안에 모두 끝내세요.
  scenario:
    cpus: 2
    jdk: 21
    executors:
      server: { kind: virtual, carriers: 2 }
    resources:
      db: { permits: 10, timeout: 30s }
    tasks:
      request:
        - synchronized: { steps: [block: 500ms] }
        - use: { resource: db, steps: [block: 500ms] }
    load:
      - { task: request, to: server, count: 60 }
  controls:
    lock:
      label: { en: The remote call, es: La llamada remota, ko: 원격 호출 }
      options:
        - label:
            en: Inside `synchronized`
            es: Dentro de `synchronized`
            ko: "`synchronized` 안에서"
        - label: { en: Moved out of the lock, es: Fuera del lock, ko: 락 밖으로 옮겨서 }
          set: { /tasks/request/0: { block: 500ms } }
        - label:
            en: Inside one `ReentrantLock` for all
            es: Dentro de un único `ReentrantLock`
            ko: 모두가 공유하는 `ReentrantLock` 안에서
          set: { /tasks/request/0: { reentrantLock: { lock: client, steps: [block: 500ms] } } }
    carriers:
      label: { en: Carriers, es: Carriers, ko: 캐리어 수 }
      sets: [/executors/server/carriers]
      min: 1
      max: 16
    connections:
      label: { en: Connections, es: Conexiones, ko: 커넥션 수 }
      sets: [/resources/db/permits]
      min: 1
      max: 60
  goals:
    - label: { en: The last task ends, es: Termina la última tarea, ko: 마지막 작업이 끝나는 시각 }
      of: /endMs
      atMost: 2s
    - label: { en: Connections in use, es: Conexiones en uso, ko: 사용 중인 커넥션 }
      of: /resources/db/largestInUse
      atMost: 25
  hint:
    en: >-
      There are two bottlenecks, one behind the other. First let all sixty calls wait together. How
      many rounds of queries then fit in the time that is left?
    es: >-
      Hay dos cuellos de botella, uno detrás del otro. Primero deja que las sesenta llamadas esperen
      a la vez. ¿Cuántas rondas de consultas caben en el tiempo que queda?
    ko: >-
      병목이 앞뒤로 두 개 있습니다. 먼저 호출 예순 개가 함께 기다리게 하세요. 남은 시간에 쿼리를 몇
      차례 돌릴 수 있을까요?
