lesson: 1
id: myth-virtual-property
title:
  en: “The virtual-thread property makes every `@Async` virtual, and changes nothing else”
  es: «La propiedad de hilos virtuales vuelve virtual todo `@Async` y no cambia nada más»
  ko: “가상 스레드 속성은 모든 `@Async`를 가상으로 바꾸고, 그 밖에는 아무것도 바꾸지 않는다”
intro:
  en: >-
    `spring.threads.virtual.enabled` changes Boot's own [executor](executor), whose limits vanish.
    Your own executor beans stay as they are.
  es: >-
    `spring.threads.virtual.enabled` cambia el [executor](executor) propio de Boot, cuyos límites
    desaparecen. Tus beans executor se quedan como están.
  ko: >-
    `spring.threads.virtual.enabled`는 Boot 자체의 [실행기](executor)를 바꾸고, 그 제한도 없앱니다.
    직접 만든 실행기 빈은 그대로입니다.
scenario:
  spring: { boot: true, virtualThreads: true, methods: { sendMail: { returns: void } } }
  tasks:
    caller: [call: { method: sendMail, count: 20 }]
    sendMail: [block: 2s]
  load:
    - task: caller
controls:
  bean:
    label: { en: Executor, es: Executor, ko: 실행기 }
    options:
      - label: { en: Boot's own, es: El de Boot, ko: Boot 기본 }
      - label: { en: Your own bean, es: Tu propio bean, ko: 직접 만든 빈 }
        set: { /executors: { mailPool: { spring: plain, core: 2 } } }
figures:
  at-once: { of: /executors/applicationTaskExecutor/largestPoolSize, is: 20 }
  own: { of: /now/mailPool/poolSize, at: 1s, with: { bean: 1 }, is: 2 }
  queued: { of: /now/mailPool/queueSize, at: 1s, with: { bean: 1 }, is: 18 }
moments:
  - at: 1s
    text:
      en: "The limit of 8 is gone: all {at-once} calls reach the mail server at once."
      es: >-
        El límite de 8 ha desaparecido: las {at-once} llamadas llegan a la vez al servidor de
        correo.
      ko: 8개라는 제한이 사라져서, 호출 {at-once}개가 한꺼번에 메일 서버로 갑니다.
  - at: 1s
    with: { bean: 1 }
    text:
      en: Your own pool still has {own} platform threads, and {queued} calls wait.
      es: Tu pool sigue con {own} hilos de plataforma, y {queued} llamadas esperan.
      ko: 직접 만든 풀은 여전히 플랫폼 스레드 {own}개이고, 호출 {queued}개가 기다립니다.
