lesson: 1
id: myth-all-through-queue
title:
  en: “Every task goes through the queue”
  es: «Toda tarea pasa por la cola»
  ko: “모든 작업은 큐를 거친다”
intro:
  en: >-
    A task that starts a new thread is handed straight to it. It skips the [queue](queue), and may
    overtake what is waiting there.
  es: >-
    Una tarea que arranca un hilo nuevo se le entrega directamente. Se salta la [cola](queue) y
    puede adelantar a las que esperan en ella.
  ko: >-
    새 스레드를 만들게 한 작업은 그 스레드에 바로 전달됩니다. [큐](queue)를 건너뛰므로 기다리던
    작업을 앞지르기도 합니다.
scenario:
  executors:
    pool: { core: 1, max: 2, queue: 2 }
  tasks:
    job: [block: 2s]
  load:
    - { task: job, to: pool, count: 4 }
figures:
  second: { of: /tasks/1/startedMs, is: 2s }
  fourth: { of: /tasks/3/startedMs, is: 0s }
moments:
  - at: 1s
    text:
      en: >-
        Task 4 started at once, on a new thread. Task 2 came before it, and waits {second} in the
        queue.
      es: >-
        La tarea 4 empezó enseguida, en un hilo nuevo. La 2 llegó antes y espera {second} en la
        cola.
      ko: >-
        4번 작업은 새 스레드에서 바로 시작했습니다. 먼저 온 2번 작업은 큐에서 {second} 동안
        기다립니다.
