executor-choose = Usar los ajustes, botones y gráficos con este executor
executor-class =
    .pool = ThreadPoolExecutor
    .pool-spring = ThreadPoolTaskExecutor
    .fork-join = ForkJoinPool
    .fork-join-common = ForkJoinPool común
    .tomcat = Tomcat
    .virtual = hilos virtuales
    .pool-virtual = un pool virtual
    .virtual-spring = hilos virtuales
    .event-loop = event loops
    .bounded-elastic = boundedElastic()
    .thread-per-task = un hilo por tarea
    .thread-per-task-spring = SimpleAsyncTaskExecutor
rules-title = Las reglas de { $executor }
rule-forked = ¿La envía uno de sus workers?
    .then = Sí: a la deque de ese worker
rule-parallelism = ¿No llega a su paralelismo de { $core }?
    .then = Sí: despierta o arranca un worker
rule-starved = Si no, la tarea espera
    .then = Un worker en sleep o E/S cuenta como activo
rule-bypassed = Un hilo nuevo por tarea
    .then = Antes del JDK 25, CompletableFuture evita un pool común de un solo worker
rule-new-thread = Un hilo nuevo por tarea
    .then = Sin límite, cola ni reutilización
rule-below-limit = ¿No llega a su límite de { $max }?
    .then = Sí: hilo nuevo, solo para esta tarea
rule-throttled = Si no, quien envía espera
    .then = hasta que termine una tarea
rule-new-virtual = Un hilo virtual por tarea
    .then = Solo se ejecuta en un carrier
rule-pooled = Máximo { $max } a la vez
    .then = Con las reglas normales del pool
rule-unmount = Esperar libera el carrier
    .then = Calcular lo ocupa hasta el final
rule-pin = Salvo que haya pinning
    .then = { $jdk ->
        [21] por synchronized o código nativo
       *[other] en el { $jdk }, solo por código nativo
    }
rule-deal = Reparto por turnos entre loops
    .then = La tarea se queda en su loop
rule-await = await libera el loop
    .then = Un hilo, muchas conexiones
rule-block = Bloquear retiene el loop
    .then = Todas sus conexiones se paran
rule-elastic-idle = ¿Hay un hilo libre?
    .then = Sí: el último en liberarse
rule-elastic-grow = ¿No llega a su tope de { $max }?
    .then = Sí: un hilo nuevo
rule-elastic-queue = Si no, a la cola más corta
    .then = La tarea nunca se mueve
rule-refused = Si no, se rechaza
    .then = Quien envía recibe una excepción
no-queue = Cada tarea arranca su propio hilo.
held-title = { $count ->
    [one] Retenida en el límite
   *[other] { $count } retenidas en el límite
}

tomcat-gates-title = Tomcat pregunta, en este orden
    .task = { gates-title.task }
tomcat-limits = min-spare { $core }, max { $max }
gate-idle = ¿Hay un hilo libre?
    .rule = mantiene al menos { $core }
    .yes = Sí: hay { $idle }
    .no = No: todos ocupados
    .below-spare = No pregunta: faltan hilos
gate-tomcat-reject = con una excepción
    .backlog = si el backlog está lleno
wire-idle = sí: ese hilo
connector = { $count } de { $most }
    .backlog = Backlog
    .connections = Conexiones

ready-title = Listos: { $count }
    .hint = necesitan carrier
    .list = Hilos virtuales que esperan un carrier, por orden de llegada. Elige uno con las flechas.
parked-title = En espera: { $count }
    .hint = { $idle ->
        [0] no ocupan carrier
       *[other] y { $idle } sin trabajo
    }
    .list = Hilos virtuales suspendidos en una espera. Elige uno con las flechas.
carriers-title = Carriers: { $count }
    .hint = { $count ->
        [one] para 1 hilo virtual
       *[other] para { $count } hilos virtuales
    }
    .pinned = { $stalled ->
        [0] { $count } con pinning
       *[other] todos con pinning: { $stalled } sin avanzar
    }
    .list = Los carriers. Elige una tarea con las flechas.
carrier-free = libre
carrier-lent = ejecuta { $thread }
carrier-pinned =
    .monitor = pinning: synchronized
    .native = pinning: llamada nativa
not-started = sin arrancar
passage =
    .mount = montar
    .unmount = desmontar
    .wake = fin de su espera
dot-scale = cada punto vale { $count }

event-loop-title = Loops: { $count }
    .ready = Listas: { $count }
    .list = Los loops, cada uno con sus tareas listas y en await. Elige una tarea con las flechas.
bounded-elastic-title = Hilos: { $count } de { $max }
    .ready = En cola: { $count }
    .list = Los hilos, cada uno con su cola. Elige una tarea con las flechas.
awaiting-title = En await: { $count }
loops-held = { $count } sin avanzar
loop-stalls = { $count ->
    [one] 1 conexión parada
   *[other] { $count } conexiones paradas
}
loop-blocked = { $count ->
    [0] bloqueado: no atiende a nadie
   *[other] bloqueado: { loop-stalls }
}
loop-hogged = calculando: { loop-stalls }
