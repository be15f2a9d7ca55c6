lesson: 1
id: example-1-1-1-abort
title:
  en: "Core 1, max 1, queue 1: Abort"
  es: "Core 1, max 1, cola 1: Abort"
  ko: "코어 1, 최대 1, 큐 1: Abort"
intro:
  en: An `ApplicationRunner` calls a 30 s [@Async](async-annotation) job 100 times in a loop.
  es: >-
    Un `ApplicationRunner` llama 100 veces en un bucle a un trabajo [@Async](async-annotation) de 30
    s.
  ko: "`ApplicationRunner`가 루프에서 30초짜리 [@Async](async-annotation) 작업을 100번 호출합니다."
scenario:
  spring: { boot: true, methods: { job: { returns: void } } }
  executors:
    pool: { spring: plain, core: 1, max: 1, queue: 1 }
  tasks:
    run: [repeat: { times: 100, steps: [call: { method: job }, block: 10ms] }]
    job: [block: 30s]
  load:
    - { task: run, main: true }
speed: 5
figures:
  running: { of: /now/pool/activeCount, at: 5s, is: 1 }
  waiting: { of: /now/pool/queueSize, at: 5s, is: 1 }
  calls: { of: /executors/pool/submitted, is: 3 }
  error: { of: /tasks/0/error, is: TaskRejectedException }
  finding: { of: /findings/0/code, is: startup-failed }
moments:
  - at: 5s
    text:
      en: >-
        The first job runs and the second waits. The third call threw {error}, which ended the loop
        after {calls} calls and failed the application's start-up.
      es: >-
        El primer trabajo se ejecuta y el segundo espera. La tercera llamada lanzó {error}, que
        cortó el bucle tras {calls} llamadas e hizo fallar el arranque de la aplicación.
      ko: >-
        첫 작업은 실행되고 두 번째는 기다립니다. 세 번째 호출이 {error} 예외를 던져서, 루프는
        {calls}번 만에 끝나고 애플리케이션 시작도 실패했습니다.
