lesson: 1
id: myth-async-returns-anything
title:
  en: “An `@Async` method may return anything”
  es: «Un método `@Async` puede devolver cualquier cosa»
  ko: “`@Async` 메서드는 무엇이든 반환할 수 있다”
intro:
  en: >-
    It must return `void` or a [future](future). Since Spring 6, any other type makes the call
    throw.
  es: >-
    Debe devolver `void` o un [future](future). Desde Spring 6, con cualquier otro tipo la llamada
    lanza una excepción.
  ko: >-
    `void`나 [Future](future)만 반환할 수 있습니다. 스프링 6부터는 다른 타입이면 호출할 때 예외가
    납니다.
scenario:
  spring: { boot: true, methods: { findName: { returns: other } } }
  tasks:
    caller: [block: 500ms, call: { method: findName }]
    findName: [block: 2s, return: Ada]
  load:
    - task: caller
figures:
  error: { of: /tasks/0/error, is: IllegalArgumentException }
  submitted: { of: /executors/applicationTaskExecutor/submitted, is: 0 }
moments:
  - at: 500ms
    text:
      en: "`findName` returns a `String`. The caller gets {error}, and the method never runs."
      es: >-
        `findName` devuelve un `String`. Quien llama recibe {error} y el método nunca se ejecuta.
      ko: >-
        `findName`은 `String`을 반환합니다. 호출자는 {error} 예외를 받고, 메서드는 실행되지
        않습니다.
