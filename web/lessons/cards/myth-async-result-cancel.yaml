lesson: 1
id: myth-async-result-cancel
title:
  en: “Returning `AsyncResult` makes `cancel(true)` useless”
  es: «Devolver `AsyncResult` vuelve inútil `cancel(true)`»
  ko: “`AsyncResult`를 반환하면 `cancel(true)`가 소용없다”
intro:
  en: >-
    The caller never sees the `AsyncResult`. The [proxy](proxy) gives it a `FutureTask`, which does
    [interrupt](interrupt); it is `CompletableFuture` that does not.
  es: >-
    Quien llama nunca ve el `AsyncResult`. El [proxy](proxy) le da un `FutureTask`, que sí
    [interrumpe](interrupt); el que no lo hace es `CompletableFuture`.
  ko: >-
    호출자는 `AsyncResult`를 보지 못합니다. [프록시](proxy)가 주는 것은 [인터럽트](interrupt)가 되는
    `FutureTask`이고, 안 되는 쪽은 `CompletableFuture`입니다.
scenario:
  spring: { boot: true, methods: { export: { returns: AsyncResult } } }
  tasks:
    caller:
      - call: { method: export, as: result }
      - block: 1s
      - cancel: { future: result, interrupt: true }
    export: [block: 5s]
  load:
    - task: caller
controls:
  returns:
    label: { en: The method returns, es: El método devuelve, ko: 메서드가 반환하는 것 }
    options:
      - label: "`AsyncResult`"
      - label: "`CompletableFuture`"
        set: { /spring/methods/export/returns: CompletableFuture }
figures:
  end: { of: /tasks/1/endedMs, is: 1s }
  error: { of: /tasks/1/error, is: InterruptedException }
  end-completable: { of: /tasks/1/endedMs, with: { returns: 1 }, is: 5s }
moments:
  - at: 1s
    text:
      en: "`cancel(true)` ends the method after {end}, with {error}."
      es: "`cancel(true)` termina el método tras {end}, con {error}."
      ko: "`cancel(true)`로 메서드가 {end} 만에 {error} 예외와 함께 끝납니다."
  - at: 2s
    with: { returns: 1 }
    text:
      en: With a `CompletableFuture`, the cancelled method runs for its full {end-completable}.
      es: >-
        Con un `CompletableFuture`, el método cancelado se ejecuta sus {end-completable} completos.
      ko: "`CompletableFuture`이면 취소된 메서드가 {end-completable} 내내 실행됩니다."
