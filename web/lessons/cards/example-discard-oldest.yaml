lesson: 1
id: example-discard-oldest
title:
  en: DiscardOldest with no queue
  es: DiscardOldest sin cola
  ko: 큐 없는 DiscardOldest
intro:
  en: >-
    A pool of one thread has a [queue](queue) capacity of 0 and the DiscardOldest policy. A second
    task arrives while the first runs.
  es: >-
    Un pool de un hilo tiene una [cola](queue) de capacidad 0 y la política DiscardOldest. Llega una
    segunda tarea mientras se ejecuta la primera.
  ko: >-
    스레드 하나에 [큐](queue) 용량이 0이고 DiscardOldest 정책을 쓰는 풀입니다. 첫 작업이 실행되는
    동안 두 번째 작업이 들어옵니다.
scenario:
  executors:
    pool: { spring: plain, core: 1, max: 1, queue: 0, rejection: discard-oldest }
  tasks:
    caller: [submit: { task: job, to: pool }, block: 1s, submit: { task: job, to: pool }]
    job: [block: 3s]
  load:
    - task: caller
figures:
  error: { of: /tasks/0/error, is: StackOverflowError }
moments:
  - at: 1s
    text:
      en: >-
        There is no oldest task to drop, so the policy tries again and again, until the caller's
        [stack](stack) is full: {error}.
      es: >-
        No hay ninguna tarea antigua que descartar, así que la política lo reintenta sin parar hasta
        llenar la [pila](stack) de quien llama: {error}.
      ko: >-
        버릴 오래된 작업이 없어서 정책이 끝없이 다시 시도하다가 호출자의 [스택](stack)이 가득
        찹니다: {error}.
