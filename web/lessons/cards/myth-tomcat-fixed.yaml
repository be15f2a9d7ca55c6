lesson: 1
id: myth-tomcat-fixed
title:
  en: “Tomcat's pool has a fixed size”
  es: «El pool de Tomcat tiene un tamaño fijo»
  ko: “톰캣의 풀은 크기가 고정되어 있다”
intro:
  en: By default, [Tomcat](tomcat) moves between 10 and 200 threads with the load.
  es: Por defecto, [Tomcat](tomcat) se mueve entre 10 y 200 hilos según la carga.
  ko: 기본 설정의 [톰캣](tomcat)은 부하에 따라 스레드가 10개에서 200개 사이를 오갑니다.
scenario:
  executors:
    server: { kind: tomcat }
  tasks:
    request: [block: 10s]
  load:
    - { task: request, to: server, at: 5s, rate: 50, count: 250 }
    - { task: request, to: server, at: 100s }
speed: 8
figures:
  start: { of: /now/server/poolSize, at: 1s, is: 10 }
  peak: { of: /now/server/poolSize, at: 12s, is: 200 }
  later: { of: /now/server/poolSize, at: 95s, is: 10 }
moments:
  - at: 12s
    text:
      en: It started with {start} threads. A rush has brought it to {peak}.
      es: Empezó con {start} hilos. Una avalancha lo ha llevado a {peak}.
      ko: 스레드 {start}개로 시작했는데, 요청이 몰리자 {peak}개가 되었습니다.
  - at: 95s
    text:
      en: After an idle minute, it is back at {later}.
      es: Tras un minuto sin trabajo, vuelve a {later}.
      ko: 1분 동안 일이 없자 다시 {later}개가 되었습니다.
