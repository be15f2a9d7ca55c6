lesson: 1
id: core-queue-max
title:
  en: Core, queue, max, reject
  es: Core, cola, max, rechazo
  ko: 코어, 큐, 최대, 거부
intro:
  en: >-
    A [thread pool](thread-pool) has three numbers: its [core size](core-size), its
    [maximum size](max-size) and the capacity of its [queue](queue). Most people guess wrong
    about the order in which it uses them. See if you do.
  es: >-
    Un [pool de hilos](thread-pool) tiene tres números: su [tamaño core](core-size), su
    [tamaño máximo](max-size) y la capacidad de su [cola](queue). Casi todo el mundo se equivoca
    con el orden en que los usa. A ver si tú aciertas.
  ko: >-
    [스레드 풀](thread-pool)에는 숫자가 세 개 있습니다. [코어 크기](core-size),
    [최대 크기](max-size), 그리고 [큐](queue)의 용량입니다. 풀이 이 셋을 어떤 순서로 쓰는지는
    대부분 잘못 짐작합니다. 여러분은 어떨까요?
code: |
  var pool = new ThreadPoolExecutor(
      2, 10,            // core, max
      120, SECONDS,
      new ArrayBlockingQueue<>(20));

  for (int i = 0; i < 10; i++)
      pool.submit(this::slowQuery); // 2 s
scenario:
  executors:
    pool: { core: 2, max: 10, queue: 20, keepAlive: 120s }
  tasks:
    slowQuery: [block: 2s]
  load:
    - { task: slowQuery, to: pool, count: 10 }
controls:
  tasks:
    label: { en: Tasks submitted, es: Tareas enviadas, ko: 제출할 작업 수 }
    sets: [/load/0/count]
    min: 1
    max: 35
figures:
  threads: { of: /executors/pool/largestPoolSize }
  waiting: { of: /executors/pool/largestQueueSize }
  end: { of: /endMs }
  threads-22: { of: /executors/pool/largestPoolSize, with: { tasks: 22 }, is: 2 }
  start-23: { of: /tasks/22/startedMs, with: { tasks: 23 }, is: 0s }
  threads-30: { of: /executors/pool/largestPoolSize, with: { tasks: 30 } }
  end-30: { of: /endMs, with: { tasks: 30 }, is: 6s }
  rejected-31: { of: /executors/pool/rejected, with: { tasks: 31 }, is: 1 }
question:
  text:
    en: Core is 2, max is 10 and the queue holds 20. You submit 10 slow tasks at once. How many threads run them?
    es: Core es 2, max es 10 y en la cola caben 20. Envías 10 tareas lentas de golpe. ¿Cuántos hilos las ejecutan?
    ko: 코어는 2, 최대는 10, 큐 용량은 20입니다. 느린 작업 10개를 한꺼번에 제출하면 스레드 몇 개가 실행할까요?
  figure: threads
  choices:
    - text:
        en: "10: the pool grows to max, and only then do tasks queue"
        es: "10: el pool crece hasta max, y solo entonces se encolan las tareas"
        ko: "10개: 풀이 최대까지 커진 뒤에야 작업이 큐에 쌓인다"
      is: 10
      why:
        en: Many tutorials say so, and Tomcat does work that way. The JDK's pool queues first.
        es: Lo dicen muchos tutoriales, y Tomcat sí funciona así. El pool del JDK encola primero.
        ko: 많은 튜토리얼이 그렇게 설명하고, 톰캣은 실제로 그렇게 동작합니다. 하지만 JDK의 풀은 큐에 먼저 넣습니다.
    - text:
        en: "2: the others wait in the queue"
        es: "2: las demás esperan en la cola"
        ko: "2개: 나머지는 큐에서 기다린다"
      is: 2
      why:
        en: Past core, a task goes to the queue for as long as there is room.
        es: Pasado el core, una tarea va a la cola mientras quede sitio.
        ko: 코어를 넘으면, 큐에 자리가 있는 한 작업은 큐로 갑니다.
    - text:
        en: "Somewhere in between: it adds threads when tasks have waited too long"
        es: "Algo intermedio: añade hilos cuando las tareas llevan mucho esperando"
        ko: "그 사이 어딘가: 작업이 오래 기다리면 스레드를 늘린다"
      atLeast: 3
      atMost: 9
      why:
        en: The pool never looks at how long a task has waited. It only asks whether the queue is full.
        es: El pool nunca mira cuánto lleva esperando una tarea. Solo pregunta si la cola está llena.
        ko: 풀은 작업이 얼마나 기다렸는지 보지 않습니다. 큐가 가득 찼는지만 봅니다.
moments:
  - at: 500ms
    text:
      en: The first two tasks each got a new thread. The other {waiting} found the core full and the queue open, so they wait. The last one ends after {end}.
      es: Las dos primeras tareas recibieron un hilo nuevo cada una. Las otras {waiting} encontraron el core lleno y sitio en la cola, así que esperan. La última termina a los {end}.
      ko: 처음 두 작업은 각각 새 스레드를 받았습니다. 나머지 {waiting}개는 코어가 찼고 큐에는 자리가 있어서 기다립니다. 마지막 작업은 {end} 뒤에 끝납니다.
  - at: 500ms
    with: { tasks: 23 }
    text:
      en: Task 22 takes the queue's last place. Only task 23 starts a third thread, and it runs at once, ahead of the twenty that came before it.
      es: La tarea 22 ocupa el último sitio de la cola. Solo la 23 arranca un tercer hilo, y se ejecuta enseguida, por delante de las veinte que llegaron antes.
      ko: 22번 작업이 큐의 마지막 자리를 채웁니다. 23번 작업이 와야 세 번째 스레드가 생기고, 이 작업은 먼저 온 스무 개를 제치고 바로 실행됩니다.
  - at: 500ms
    with: { tasks: 31 }
    text:
      en: Thirty tasks bring all {threads-30} threads, and end sooner than ten did, after {end-30}. Task 31 finds both the queue and the pool full, and is [rejected](rejection).
      es: Treinta tareas ponen en marcha los {threads-30} hilos y terminan antes que diez, a los {end-30}. La tarea 31 encuentra llenos la cola y el pool, y es [rechazada](rejection).
      ko: 작업이 서른 개면 스레드 {threads-30}개가 모두 생겨서, 열 개일 때보다 빠른 {end-30} 만에 끝납니다. 31번 작업은 큐도 풀도 가득 차서 [거부](rejection)됩니다.
challenge:
  text:
    en: Twenty of these tasks arrive at once. Get them all done in 4 s, with none rejected. Core has to stay at 2.
    es: Llegan veinte de estas tareas de golpe. Termínalas todas en 4 s sin que se rechace ninguna. Core tiene que seguir en 2.
    ko: 이 작업 스무 개가 한꺼번에 들어옵니다. 하나도 거부되지 않게 4초 안에 모두 끝내세요. 코어는 2로 두어야 합니다.
  scenario:
    executors:
      pool: { core: 2, max: 10, queue: 20, keepAlive: 120s }
    tasks:
      slowQuery: [block: 2s]
    load:
      - { task: slowQuery, to: pool, count: 20 }
  controls:
    max: { label: "`max`", sets: [/executors/pool/max], min: 2, max: 30 }
    queue: { label: "`queue`", sets: [/executors/pool/queue], min: 0, max: 30 }
  goals:
    - label: { en: The last task ends, es: Termina la última tarea, ko: 마지막 작업이 끝나는 시각 }
      of: /endMs
      atMost: 4s
    - label: { en: Threads, es: Hilos, ko: 스레드 수 }
      of: /executors/pool/largestPoolSize
      atMost: 12
  hint:
    en: Two rounds of 2 s need ten threads. What has to be full before the pool starts them?
    es: Dos rondas de 2 s necesitan diez hilos. ¿Qué tiene que llenarse antes de que el pool los arranque?
    ko: 2초씩 두 번에 끝내려면 스레드가 열 개 필요합니다. 풀이 그 스레드를 만들려면 무엇이 먼저 가득 차야 할까요?
