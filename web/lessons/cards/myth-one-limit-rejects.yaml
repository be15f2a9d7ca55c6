lesson: 1
id: myth-one-limit-rejects
title:
  en: “Tasks are rejected once the queue is full, or once max is reached”
  es: «Se rechazan tareas cuando se llena la cola, o cuando se llega a max»
  ko: “큐가 차거나 최대 스레드 수에 이르면 작업이 거부된다”
intro:
  en: A [rejection](rejection) takes both at once, or a pool that has been shut down.
  es: Para un [rechazo](rejection) hacen falta las dos cosas a la vez, o un pool ya apagado.
  ko: "[거부](rejection)되려면 두 조건이 동시에 맞거나, 풀이 이미 종료되어 있어야 합니다."
scenario:
  executors:
    pool: { core: 1, max: 2, queue: 2 }
  tasks:
    job: [block: 4s]
  load:
    - { task: job, to: pool, rate: 2, count: 5 }
    - { task: job, to: pool, at: 4250ms }
figures:
  grown: { of: /now/pool/poolSize, at: 1750ms, is: 2 }
  none-yet: { of: /executors/pool/rejected, at: 1750ms, is: 0 }
  fifth: { of: /tasks/4/outcome, is: rejected }
  at-max: { of: /now/pool/activeCount, at: 4500ms, is: 2 }
  sixth: { of: /tasks/5/outcome, is: completed }
moments:
  - at: 1750ms
    text:
      en: >-
        Task 4 found the queue full and was not rejected: the pool grew to {grown} threads. Task 5
        will find both full, and be rejected.
      es: >-
        La tarea 4 encontró la cola llena y no fue rechazada: el pool creció a {grown} hilos. La 5
        encontrará llenas las dos cosas y será rechazada.
      ko: >-
        4번 작업은 큐가 가득 찼는데도 거부되지 않았습니다. 풀이 스레드 {grown}개로 커졌습니다. 5번
        작업은 둘 다 차 있어서 거부됩니다.
  - at: 4500ms
    text:
      en: >-
        Task 6 found all {at-max} threads busy, and was accepted, because the queue had room again.
      es: >-
        La tarea 6 encontró ocupados los {at-max} hilos y fue aceptada, porque volvía a haber sitio
        en la cola.
      ko: >-
        6번 작업은 스레드 {at-max}개가 모두 바쁜데도 받아들여졌습니다. 큐에 다시 자리가 났기
        때문입니다.
