lesson: 1
id: example-1000-mails
title:
  en: 1,000 mails at once
  es: 1000 correos de golpe
  ko: 메일 1,000통을 한꺼번에
intro:
  en: >-
    An [@Async](async-annotation) method is called 1,000 times, and there is no executor
    [bean](bean).
  es: >-
    Se llama 1000 veces a un método [@Async](async-annotation) y no hay ningún [bean](bean)
    executor.
  ko: 실행기 [빈](bean) 없이 [@Async](async-annotation) 메서드를 1,000번 호출합니다.
scenario:
  spring: { boot: true, methods: { sendMail: { returns: void } } }
  tasks:
    caller: [call: { method: sendMail, count: 1000 }]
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
  running: { of: /now/applicationTaskExecutor/activeCount, at: 1s, is: 8 }
  waiting: { of: /now/applicationTaskExecutor/queueSize, at: 1s, is: 992 }
  plain: { of: /executors/SimpleAsyncTaskExecutor/largestPoolSize, with: { boot: 1 }, is: 1000 }
moments:
  - at: 1s
    text:
      en: In Boot, {running} run and {waiting} wait.
      es: En Boot, {running} se ejecutan y {waiting} esperan.
      ko: Boot에서는 {running}개가 실행되고 {waiting}개가 기다립니다.
  - at: 1s
    with: { boot: 1 }
    text:
      en: Plain Spring starts {plain} threads.
      es: Spring a secas arranca {plain} hilos.
      ko: 순수 스프링은 스레드를 {plain}개 만듭니다.
