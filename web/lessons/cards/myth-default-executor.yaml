lesson: 1
id: myth-default-executor
title:
  en: “Among several executors, `taskExecutor` or the `@Primary` one is the default”
  es: «Entre varios executors, el predeterminado es `taskExecutor` o el `@Primary`»
  ko: “실행기가 여럿이면 `taskExecutor`나 `@Primary`가 기본이 된다”
intro:
  en: >-
    That leaves out two things. `@Primary` beats the name, and with neither,
    [@Async](async-annotation) uses none of your pools.
  es: >-
    Faltan dos cosas. `@Primary` gana al nombre y, si no hay ninguno de los dos,
    [@Async](async-annotation) no usa ninguno de tus pools.
  ko: >-
    두 가지가 빠졌습니다. `@Primary`가 이름보다 우선하고, 둘 다 없으면 [@Async](async-annotation)는
    어느 풀도 쓰지 않습니다.
scenario:
  spring: { boot: true, methods: { sendMail: { returns: void } } }
  executors:
    taskExecutor: { spring: plain, core: 2 }
    mailPool: { spring: plain, core: 2, primary: true }
  tasks:
    caller: [call: { method: sendMail, count: 4 }]
    sendMail: [block: 2s]
  load:
    - task: caller
controls:
  beans:
    label: { en: Beans, es: Beans, ko: 빈 }
    options:
      - label:
          en: One named, one `@Primary`
          es: Uno con el nombre, otro `@Primary`
          ko: 하나는 이름, 하나는 `@Primary`
      - label: { en: Neither, es: Ninguno de los dos, ko: 둘 다 없음 }
        set:
          /executors:
            reportPool: { spring: plain, core: 2 }
            mailPool: { spring: plain, core: 2 }
figures:
  primary: { of: /executors/mailPool/submitted, is: 4 }
  named: { of: /executors/taskExecutor/submitted, is: 0 }
  fallback: { of: /executors/SimpleAsyncTaskExecutor/threadsCreated, with: { beans: 1 }, is: 4 }
moments:
  - at: 1s
    executor: mailPool
    text:
      en: The `@Primary` pool gets {primary} calls, and `taskExecutor` gets {named}.
      es: El pool `@Primary` recibe {primary} llamadas y `taskExecutor`, {named}.
      ko: "`@Primary` 풀이 호출 {primary}개를 받고, `taskExecutor`는 {named}개를 받습니다."
  - at: 1s
    with: { beans: 1 }
    executor: SimpleAsyncTaskExecutor
    text:
      en: With neither, both pools sit unused while Spring starts {fallback} threads of its own.
      es: >-
        Sin ninguno de los dos, ambos pools quedan sin usar mientras Spring arranca {fallback} hilos
        por su cuenta.
      ko: 둘 다 없으면 두 풀은 놀고, 스프링이 따로 스레드 {fallback}개를 만듭니다.
