lesson: 1
id: myth-overflow-discarded
title:
  en: “Tasks that do not fit in the queue are discarded”
  es: «Las tareas que no caben en la cola se descartan»
  ko: “큐에 들어가지 못한 작업은 버려진다”
intro:
  en: >-
    By default the caller gets a `RejectedExecutionException`. Dropping tasks silently is a
    [policy](rejection) that you have to choose.
  es: >-
    Por defecto, quien llama recibe una `RejectedExecutionException`. Descartar en silencio es una
    [política](rejection) que hay que elegir.
  ko: >-
    기본값에서는 호출자가 `RejectedExecutionException`을 받습니다. 조용히 버리는 것은 따로 골라야
    하는 [정책](rejection)입니다.
scenario:
  executors:
    pool: { core: 1, queue: 1 }
  tasks:
    caller: [submit: { task: job, to: pool, count: 3 }]
    job: [block: 2s]
  load:
    - task: caller
figures:
  error: { of: /tasks/0/error, is: RejectedExecutionException }
  dropped: { of: /executors/pool/dropped, is: 0 }
moments:
  - at: 500ms
    text:
      en: "The third `submit` threw {error}. Tasks dropped silently: {dropped}."
      es: "El tercer `submit` lanzó {error}. Tareas descartadas en silencio: {dropped}."
      ko: 세 번째 `submit`이 {error} 예외를 던졌습니다. 조용히 버려진 작업은 {dropped}개입니다.
