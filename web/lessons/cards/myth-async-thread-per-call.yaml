lesson: 1
id: myth-async-thread-per-call
title:
  en: “With no executor bean, `@Async` starts a thread for each call”
  es: «Sin un bean executor, `@Async` arranca un hilo por llamada»
  ko: “실행기 빈이 없으면 `@Async`는 호출마다 스레드를 만든다”
intro:
  en: >-
    Only without Boot, and that fallback is not a [bean](bean). Boot gives
    [@Async](async-annotation) a pool of 8 threads with an endless queue.
  es: >-
    Solo sin Boot, y ese executor de reserva no es un [bean](bean). Boot da a
    [@Async](async-annotation) un pool de 8 hilos con una cola sin límite.
  ko: >-
    Boot가 없을 때만 그렇고, 그 대체 실행기는 [빈](bean)도 아닙니다. Boot는
    [@Async](async-annotation)에 스레드 8개와 무제한 큐를 가진 풀을 줍니다.
scenario:
  spring: { boot: true, methods: { sendMail: { returns: void } } }
  tasks:
    caller: [call: { method: sendMail, count: 20 }]
    sendMail: [block: 2s]
  load:
    - task: caller
controls:
  boot:
    label: Spring
    options:
      - label: { en: With Boot, es: Con Boot, ko: Boot 사용 }
      - label: { en: Without Boot, es: Sin Boot, ko: Boot 없이 }
        set: { /spring/boot: false }
figures:
  threads: { of: /now/applicationTaskExecutor/poolSize, at: 1s, is: 8 }
  queued: { of: /now/applicationTaskExecutor/queueSize, at: 1s, is: 12 }
  plain: { of: /executors/SimpleAsyncTaskExecutor/threadsCreated, with: { boot: 1 }, is: 20 }
moments:
  - at: 1s
    text:
      en: In Boot, {threads} of 20 calls run and {queued} wait.
      es: En Boot, {threads} de las 20 llamadas se ejecutan y {queued} esperan.
      ko: Boot에서는 호출 20개 중 {threads}개가 실행되고 {queued}개가 기다립니다.
  - at: 1s
    with: { boot: 1 }
    text:
      en: Plain Spring starts {plain} threads.
      es: Spring a secas arranca {plain} hilos.
      ko: 순수 스프링은 스레드를 {plain}개 만듭니다.
