lesson: 1
id: example-1-1-1-handler
title:
  en: "Core 1, max 1, queue 1: your own handler"
  es: "Core 1, max 1, cola 1: tu propio handler"
  ko: "코어 1, 최대 1, 큐 1: 직접 만든 핸들러"
intro:
  en: The same jobs, with a [rejection](rejection) handler that throws `IllegalArgumentException`.
  es: >-
    Los mismos trabajos, con un handler de [rechazo](rejection) que lanza
    `IllegalArgumentException`.
  ko: 같은 작업을, `IllegalArgumentException`을 던지는 [거부](rejection) 핸들러로 실행합니다.
scenario:
  spring: { boot: true, methods: { job: { returns: void } } }
  executors:
    pool: { spring: plain, core: 1, max: 1, queue: 1, rejection: custom }
  tasks:
    run: [repeat: { times: 100, steps: [call: { method: job }, block: 10ms] }]
    job: [block: 30s]
  load:
    - { task: run, main: true }
speed: 5
figures:
  calls: { of: /executors/pool/submitted, is: 3 }
  error: { of: /tasks/0/error, is: IllegalArgumentException }
moments:
  - at: 5s
    text:
      en: >-
        The third call gets that {error}, not `TaskRejectedException`. Spring wraps only
        `RejectedExecutionException`.
      es: >-
        La tercera llamada recibe esa {error}, no `TaskRejectedException`. Spring solo envuelve
        `RejectedExecutionException`.
      ko: >-
        세 번째 호출은 `TaskRejectedException`이 아니라 그 {error} 예외를 그대로 받습니다. 스프링은
        `RejectedExecutionException`만 감쌉니다.
