product-name = Poolscope
page-title = Poolscope: mira qué hace un pool de hilos de Java, y por qué
tagline = Mira qué hace un pool de hilos de Java con tus tareas, y por qué.
loading = Cargando el playground…
show-everything = Mostrar todo
show-less = Vista simple
templates-open = Plantillas
sizing-open = Dimensionar un pool
import-open = Pega tu configuración
code-open = Ver como código
compare-open = Comparar
    .hint = ¿Hilos, reactivo o Loom? Prueba esta carga en cada uno.

milliseconds = { $value }{ "\u00A0" }ms
seconds = { $value }{ "\u00A0" }s
minutes = { $value }{ "\u00A0" }min
bytes =
    .b = { $value }{ "\u00A0" }B
    .kb = { $value }{ "\u00A0" }KB
    .mb = { $value }{ "\u00A0" }MB
    .gb = { $value }{ "\u00A0" }GB
per-second = { $value } / s
unbounded = sin límite
unbounded-sign = ∞
copy = Copiar
    .done = Copiado
    .refused = Selecciónalo para copiar
no-value = –
more = +{ $count } más
java-value = «{ $value }»
    .null = null
call =
    .method = { $method }()
    .async = @Async
    .direct = una llamada normal

transport = Reproducción
play = Iniciar
pause = Pausar
replay = Repetir
reset = Reiniciar
undo = Deshacer
step-back = Paso atrás
step-forward = Paso adelante
downloads-open = Descargar esta ejecución
seek = Posición en la ejecución
speed = Velocidad
    .times = { $times }×
clock = Modo de ejecución
    .live = Hilos reales
    .simulated = Simulado

status-empty = { $clock ->
    [live] Listo para usar hilos reales
   *[simulated] Listo para simular
}
status-ready = { status-empty }
status-warming = Arrancando hilos reales…
status-playing = { $clock ->
    [live] Ejecutando en hilos reales
   *[simulated] Simulando
}
status-paused = En pausa
status-finished = { $clock ->
    [live] La ejecución terminó
   *[simulated] La simulación terminó
}
status-stuck = Atascado: nada puede avanzar
status-until = Fin del tiempo del escenario
status-limit = Detenido por un límite
status-seeking = Simulando…
status-recording = Mostrando la grabación
status-walk = Tiempo detenido: paso { $shown } de { $of }

fallback-no-shared-memory = Esto es una simulación: los hilos reales necesitan memoria compartida, y el navegador no se la da a esta página. El pool sigue las mismas reglas.
fallback-too-many-threads = Esto es una simulación: el escenario necesita más de los 256 hilos reales que puede arrancar la página. El pool sigue las mismas reglas.
fallback-in-frame = Esto es una simulación: el navegador no permite hilos reales dentro de un marco.
    .link = Usar hilos reales en una pestaña nueva
replay-of-live = Esta ejecución se hizo con hilos reales. Aquí el simulador repite las mismas entradas, así que los tiempos pueden variar un poco.
open-own-tab = Abrir en una pestaña nueva
share-open = Compartir
locked = Bloqueado por el profesor
public-address = Dirección pública de Poolscope
    .why = Los estudiantes no pueden acceder a este equipo. ¿Dónde has publicado el sitio?
    .wrong = Eso no es una dirección web. Debe ser como https://example.edu/poolscope/
copy-done = Copiado.
copy-yourself = El navegador no permitió copiarlo. Está seleccionado: cópialo tú.
try-again = Reintentar
failure-load = No se pudo cargar el playground.
    .remedy = Revisa tu conexión y pulsa Reiniciar para intentarlo de nuevo.
failure-crash = El playground se detuvo de forma inesperada.
    .remedy = Pulsa Reiniciar para arrancarlo de nuevo. Tu escenario se conserva.
failure-worker-died = Uno de los hilos reales murió.
    .remedy = Pulsa Reiniciar para empezar de nuevo. Tu escenario se conserva.
who-waits = Quién espera a quién

settings-title = Configura el pool
tab-pool = Pool
tab-more = Más
tab-build = Crear
tab-scenario = Escenario
tab-java = Java
no-executor = Este escenario no tiene ningún executor.
unreadable = No se pudo leer «{ $text }», así que nada ha cambiado.
    .count = Escribe un número entero desde 0, como 8.
    .duration = Escribe un tiempo, como 500 ms, 2 s o 1 min.
    .number = Escribe un número desde 0, como 5 o 0,5.
exact-value = { $field }, valor exacto
setting-core = Tamaño core
    .hint = Hilos que arrancan antes de encolar tareas.
setting-max = Tamaño máximo
    .hint = Tope de hilos; se usa con la cola llena.
setting-queue = Capacidad de cola
    .hint = Cuántas tareas pueden esperar un hilo.
setting-keep-alive = Keep-alive
setting-rejection = Si se llena
    .abort = AbortPolicy
    .caller-runs = CallerRunsPolicy
    .discard = DiscardPolicy
    .discard-oldest = DiscardOldestPolicy
    .custom = Handler propio
setting-preset = Predefinido
    .none = Ninguno
    .fixed = newFixedThreadPool
    .single = newSingleThreadExecutor
    .cached = newCachedThreadPool
    .scheduled = newScheduledThreadPool
setting-core-timeout = Los hilos core también expiran
setting-prestart = Prearrancar hilos core
setting-queue-type = Cola
    .linked = LinkedBlockingQueue
    .array = ArrayBlockingQueue
setting-fair = SynchronousQueue justa
setting-wake-delay = Tiempo en despertar un hilo
setting-start-cost = Tiempo en arrancar un hilo
setting-thread-name = Nombres de hilo
setting-first-number = Número del primer hilo
effect-at-rest = Ahora un cambio modifica el executor y repite el trabajo que haya recibido.
effect-under-way =
    .simple = Core y max llaman ahora a los setters del JDK en el pool en marcha. Cambiar la capacidad reinicia.
    .pool = Ahora llaman a los setters del JDK en el pool en marcha. Solo la capacidad reinicia.
    .more = Expiración y prearranque llaman ahora al JDK en el pool en marcha. El resto reinicia.

work-title = Dale trabajo
submit-burst = Ráfaga ×{ "\u00A0" }{ $count }
    .hint = { $count } { $count ->
        [one] tarea
       *[other] tareas
    } { $kind ->
        [awaiting] con await
       *[blocking] con bloqueo
    } de golpe
submit-blocking = Tarea bloqueante
    .hint = Espera { $length }, como una consulta SQL
submit-awaiting = Tarea con await
    .hint = Espera { $length } sin bloquear
submit-cpu = Tarea de CPU
    .hint = Calcula durante ~{ $length }
submit-failing = Tarea que falla
work-steady = Carga constante, 1 min
steady-off = no
work-kind = Ráfaga y carga de
    .blocking = tareas bloqueantes
    .awaiting = tareas con await
    .cpu = tareas de CPU
    .failing = tareas que fallan
work-burst-size = Tareas por ráfaga
work-length = Duración de tarea
work-random = Duraciones y llegadas al azar
work-api = Enviar con
    .submit = submit()
    .execute = execute()
    .supplyAsync = supplyAsync()
work-timeout =
    .submit = Timeout, con get()
    .supplyAsync = Timeout, con orTimeout()
    .execute = Timeout (requiere future)
no-timeout = ninguno
shutdown = shutdown()
shutdown-now = shutdownNow()

stage-title = El pool en acción
executor-picker = Executor en pantalla
executor-named = Pool «{ $name }»
executors-all = Los { $count } executors
executor-label = Executor «{ $name }»
state-shutdown = Apagándose
state-stop = Deteniéndose
state-terminated = Terminado
getter =
    .poolSize = getPoolSize()
    .activeCount = getActiveCount()
    .queueSize = getQueue().size()
    .completedTaskCount = getCompletedTaskCount()
caller-title = Llamador
    .hint = tu código
caller-runs = La ejecuta el propio llamador:
    .short = Caller-runs

gates-title = El pool pregunta, en este orden
    .task = Las respuestas para la tarea { $task }
gate-core = ¿Menos hilos que core?
    .rule = core es { $limit }
    .yes = Sí: había { $threads }, core { $core }
    .no = No: había { $threads }, core { $core }
gate-queue = ¿Cabe en la cola?
    .rule = { $limit ->
        [0] solo entrega directa
        [unbounded] siempre: sin límite
       *[other] capacidad: { $limit }
    }
    .yes = Sí: había { $queued } de { $capacity }
    .no = No: había { $queued } de { $capacity }
    .idle = Sí: hay un hilo libre
    .nobody = No: ningún hilo libre
gate-max = ¿Menos hilos que max?
    .rule = { $limit ->
        [unbounded] siempre: sin límite
       *[other] max es { $limit }
    }
    .yes = Sí: había { $threads }, max { $max }
    .no = No: había { $threads }, max { $max }
gate-reject = Rechazarla
gate-shut-down = Cerrado: se apagó
gate-no-memory = Sí, pero no hay memoria
wire-core = sí: hilo nuevo
wire-no = no
wire-queue = sí
wire-max = sí: hilo nuevo, se salta la cola

queue-title = { $capacity ->
    [0] Sin cola
    [unbounded] Cola: { $length }, sin límite
   *[other] Cola: { $length } de { $capacity }
}
    .fork-join = En cola: { $length }
queue-oldest = la 1.ª lleva { $wait }
queue-hand-off = Una SynchronousQueue solo entrega la tarea a un hilo libre.
queue-list = Tareas en cola, por orden de salida. Elige una con las flechas.
threads-title = Hilos: { $count }
threads-limits = core { $core }, max { $max }
    .fork-join = { $spares ->
        [0] paralelismo { $core }
        [one] paralelismo { $core } + 1 suplente
       *[other] paralelismo { $core } + { $spares } suplentes
    }
    .per-task = { $max ->
        [unbounded] uno por tarea
       *[other] máximo { $max }
    }
carrier-name = carrier { $number }
threads-list = Los hilos del pool. Elige una tarea con las flechas.
thread-vacancy = cabe un hilo
    .rest = sitio para { $rest } más
    .any = caben sin límite
activity =
    .starting = arrancando
    .blocking = bloqueado
    .computing = calculando
    .joining = esperando
    .pinned = con pinning
    .ready = listo
    .awaiting = en await
    .idle = libre
    .expiring = libre, puede expirar
    .wasted = trabajo inútil
thread-label = Hilo { $thread }: { $doing }.
    .busy = Hilo { $thread }: { $doing }. { $task }
task-label = { $kind ->
    [cpu] Tarea { $task }, de CPU.
    [awaiting] Tarea { $task }, con await.
    [failing] Tarea { $task }, que falla.
   *[blocking] Tarea { $task }, bloqueante.
}{ $wasted ->
    [true] { " " }Su llamador dejó de esperarla.
   *[false] { "" }
}
rejected-count = { $count ->
    [one] { $count } rechazada
   *[other] { $count } rechazadas
}
rejected-fate = { $policy ->
   *[abort] excepción para el llamador
    [custom] excepción del handler
    [discard] se descarta sin avisar
    [caller-runs] { $open ->
       *[true] la ejecuta el llamador
        [false] se descarta sin avisar
    }
    [discard-oldest] { $open ->
       *[true] se descarta la más antigua
        [false] se descarta sin avisar
    }
}
total =
    .completed = Completadas
    .rejected = Rechazadas
    .failed = Fallidas
    .timedOut = Timeouts
    .dropped = Descartadas
    .skipped = Omitidas
    .wasted = Trabajo inútil

invite-empty = Pulsa Ráfaga para enviar a este pool muchas tareas de golpe.
    .why = Sigue cada una por los cuatro pasos de arriba. Esta línea dirá adónde va, y por qué.
invite-ready = Pulsa Iniciar para ejecutar este escenario.
    .why = Esta línea dirá qué hace el pool en cada paso, y por qué.
invite-waiting = Aún no ha pasado nada.
    .why = Esta línea dirá qué hace el pool en cada paso, y por qué.

line-core-thread = La tarea { $task } arranca un hilo nuevo, { $thread }.
    .why = { $threads ->
        [0] El pool no tenía hilos, y por debajo de su tamaño core de { $core } cada tarea recibe uno nuevo.
        [one] El pool tenía 1 hilo, y por debajo de su tamaño core de { $core } cada tarea recibe uno nuevo.
       *[other] El pool tenía { $threads } hilos, y por debajo de su tamaño core de { $core } cada tarea recibe uno nuevo.
    }
line-core-thread-despite-idle = { $idle ->
        [one] La tarea { $task } arranca un hilo nuevo, { $thread }, aunque hay uno libre.
       *[other] La tarea { $task } arranca un hilo nuevo, { $thread }, aunque hay { $idle } libres.
    }
    .why = Por debajo de su tamaño core ({ $threads } < { $core }), un pool no busca hilos libres.
line-handed-off = La tarea { $task } va al hilo libre { $thread }.
    .why = El pool ya alcanzó su tamaño core, así que la tarea va a la cola, donde ese hilo esperaba trabajo.
line-handed-off-directly = La tarea { $task } se entrega al hilo libre { $thread }.
    .why = Esta cola no guarda nada. Solo acepta una tarea si ya hay un hilo esperándola.
line-queued = La tarea { $task } espera en la cola.
    .why = El pool ya alcanzó su tamaño core de { $core }. Podría crecer, pero solo lo hace cuando la cola está llena.
line-queued-unbounded = La tarea { $task } espera en la cola.
    .why = El pool ya alcanzó su tamaño core de { $core }. Solo crece cuando la cola se llena, y esta no se llena nunca.
line-queued-at-max = La tarea { $task } espera en la cola.
    .why = Todos los hilos están ocupados, y en la cola queda sitio.
line-queued-no-threads = La tarea { $task } entra en la cola de un pool sin hilos.
    .why = Con un tamaño core de 0, hasta la primera tarea se encola.
line-queued-until-awake = La tarea { $task } espera en la cola, aunque hay un hilo libre.
    .why = A un hilo libre solo se llega a través de la cola, y tarda un momento en despertar.
line-queued-retry = La tarea { $task } ocupa el sitio que quedó libre en la cola.
    .why = DiscardOldestPolicy descartó la tarea más antigua y luego volvió a enviar esta.
line-extra-thread = { $queued ->
        [one] La tarea { $task } arranca un hilo extra, { $thread }, y adelanta a la que está en cola.
       *[other] La tarea { $task } arranca un hilo extra, { $thread }, y adelanta a { $queued } tareas en cola.
    }
    .why = La cola está llena y el pool no ha llegado a su max. Un hilo nuevo empieza por la tarea que lo hizo arrancar.
line-extra-thread-no-queue = La tarea { $task } arranca un hilo extra, { $thread }.
    .why = No hay hilos libres, esta cola no guarda nada y el pool no ha llegado a su max.

line-aborted = { $refusal ->
   *[caller] Se rechaza la tarea { $task }, y su llamador recibe una excepción.
    [spring] Se rechaza la tarea { $task }, y su llamador recibe la TaskRejectedException de Spring.
    [stage] Se rechaza la tarea { $task }, así que su etapa falla. A nadie se le lanza una excepción.
}
line-rejected = { $policy ->
       *[abort] { line-aborted }
        [custom] Se rechaza la tarea { $task }, y el handler propio lanza una excepción a su llamador.
        [caller-runs] Se rechaza la tarea { $task }: debe ejecutarla su llamador, { $thread }, que mientras tanto no puede enviar nada.
        [discard] Se rechaza la tarea { $task }, y DiscardPolicy no avisa a nadie.
        [discard-oldest] Se rechaza la tarea { $task }, así que DiscardOldestPolicy le hace sitio.
    }
    .why = La cola está llena ({ $queued } de { $capacity }) y el pool ya alcanzó su max de { $max }.
line-rejected-no-queue = { line-rejected }
    .why = No hay hilos libres, esta cola no guarda nada y el pool ya alcanzó su max de { $max }.
line-rejected-despite-idle = { line-rejected }
    .why = El pool ya alcanzó su max de { $max }, y la cola sigue llena porque los hilos libres aún no han despertado.
line-overflow = La tarea { $task } se rechaza una y otra vez, hasta desbordar la pila de su llamador.
    .why = DiscardOldestPolicy descarta la tarea más antigua de la cola y reintenta, pero en esta cola nunca hay ninguna.
line-rejected-shut-down = { $policy ->
        [abort] { line-aborted }
        [custom] Se rechaza la tarea { $task }, y el handler propio lanza una excepción a su llamador.
       *[other] La tarea { $task } se rechaza y se descarta sin avisar.
    }
    .why = { $policy ->
        [caller-runs] El pool está apagado, y entonces ni siquiera CallerRunsPolicy ejecuta la tarea.
        [discard-oldest] El pool está apagado, y entonces DiscardOldestPolicy descarta la tarea nueva, no la más antigua.
       *[other] El pool está apagado, así que no acepta tareas nuevas, aunque tenga sitio.
    }

line-dequeued = El hilo { $thread } toma la tarea { $task } de la cola.
    .why = El hilo estaba libre, y esta tarea era la que más llevaba esperando: { $waited }.
line-started = La tarea { $task } empieza en { $thread }.
    .why = No tuvo que esperar.
line-started-late = La tarea { $task } empieza en { $thread }.
    .why = Se envió { $waited } antes.
line-started-by-caller = La tarea { $task } empieza en su llamador, { $thread }.
    .why = CallerRunsPolicy la ejecuta dentro de la llamada que la envió, antes que las de la cola.
line-completed-by-caller = La tarea { $task } se completa en su llamador, { $thread }.
    .why = El llamador estuvo retenido { $latency }, y solo ahora puede seguir. El pool no cuenta esta tarea.
line-completed = La tarea { $task } se completa en { $thread }.
    .why = Tardó { $latency } desde el envío hasta el final.
line-completed-wasted = La tarea { $task } se completa en { $thread }, pero su llamador ya dejó de esperarla.
    .why = Desde entonces ocupó el hilo { $wasted } más, para un resultado que llegó tarde.
line-completed-with-value = La tarea { $task } devuelve { $result } en { $thread }.
    .why = { line-completed.why }
line-caller-failed = { $thread } termina con { $exception }.
    .why = Nada capturó la excepción, así que los pasos siguientes no se ejecutan.
line-failed = La tarea { $task } lanza { $exception } en { $thread }.
    .why = Su future guarda la excepción y el hilo sobrevive. No se imprime nada: solo la revela una llamada como get().
line-failed-completable = { line-failed }
    .why = Su future guarda la excepción dentro de una CompletionException y la pasa a las etapas siguientes. No se imprime nada.
line-failed-void-async = { line-failed }
    .why = El método @Async devuelve void, así que su llamador nunca se entera. Spring escribe la excepción en el log, y el hilo sobrevive.
line-failed-uncaught = La tarea { $task } lanza { $exception } en { $thread }.
    .why = Llegó por execute(), así que no hay un future que guarde la excepción, y esta se propaga al hilo.
line-failed-in-caller = La tarea { $task } lanza { $exception } en su llamador, { $thread }.
    .why = El llamador la ejecutó dentro de execute(), así que la excepción sale de esa misma llamada.
line-failed-wasted = La tarea { $task } lanza { $exception } en { $thread }, pero su llamador ya dejó de esperarla.
    .why = Desde entonces ocupó el hilo { $wasted } más.
line-interrupted = La tarea { $task } recibe una interrupción en { $thread } y termina antes de tiempo.
    .why = Una interrupción corta una espera al instante, con InterruptedException.
line-caught = La tarea { $task } captura { $exception }.
    .why = Se salta el resto de su bloque try y sigue en el bloque catch.
line-caught-by-thread = { $thread } captura { $exception }.
    .why = El hilo se salta el resto del bloque try y sigue en el bloque catch.
line-skipped = El hilo { $thread } omite la tarea { $task }.
    .why = Su future se canceló o agotó su timeout antes de que empezara, así que su código nunca se ejecuta.
line-purged = purge() quita la tarea { $task } de la cola.
    .why = Estaba cancelada, pero seguía ocupando un sitio.
line-dropped-discarded = La tarea { $task } se descarta y nunca se ejecutará.
    .why = El pool la rechazó, y la política no lanza ninguna excepción. Si tiene un future, nunca se completará.
line-dropped-evicted = La tarea { $task } se descarta de la cola y nunca se ejecutará.
    .why = Era la más antigua, así que DiscardOldestPolicy cedió su sitio. Si tiene un future, nunca se completará.
line-dropped-returned = shutdownNow() saca la tarea { $task } de la cola.
    .why = Nunca se ejecutará. Si tiene un future, este no se completa ni se cancela.
line-dropped-cancelled = { line-dropped-returned }
    .why = Nunca se ejecutará. Un pool fork-join o un contexto que se cierra cancela los futures de submit(). Los demás quedan sin completar.

line-get-timed-out = { $thread } deja de esperar la tarea { $task } tras { $timeout }.
    .why = { $progress ->
        [queued] Un timeout en get() solo termina la espera. La tarea sigue en la cola y aún puede ejecutarse.
       *[running] Un timeout en get() solo termina la espera. La tarea sigue en marcha y conserva su hilo.
        [dropped] La tarea se descartó, así que sin el timeout esta espera no habría terminado nunca.
    }
line-get-timed-out-stage = { $thread } deja de esperar una etapa tras { $timeout }.
    .why = Un timeout en get() solo termina la espera. No hace fallar el future ni detiene ninguna tarea.
line-future-timed-out = orTimeout() hace fallar el future de la tarea { $task }.
    .why = { $progress ->
        [queued] El tiempo en cola también cuenta. La tarea conserva su sitio hasta que un hilo llega a ella y la omite.
       *[running] La tarea no se detiene. Conserva su hilo hasta el final, y su resultado se desecha.
        [dropped] La tarea se descartó, así que sin el timeout su future no se habría completado nunca.
    }
line-future-timed-out-stage = orTimeout() hace fallar una etapa con TimeoutException.
    .why = Un timeout nunca se propaga a los futures anteriores a una etapa. No detiene ninguna tarea, ni en cola ni en marcha.
line-fell-back = completeOnTimeout() completa el future de la tarea { $task } con { $result }.
    .why = { line-future-timed-out.why }
line-fell-back-stage = completeOnTimeout() completa una etapa con { $result }.
    .why = { line-future-timed-out-stage.why }
line-cancelled-stage = cancel() cancela una etapa.
    .why = Las etapas siguientes ven la excepción, pero nunca se propaga hacia atrás. No detiene ninguna tarea, ni en cola ni en marcha.
line-cancelled-queued = La tarea { $task } se cancela mientras está en cola.
    .why = Nunca se ejecutará. Si solo se llama a cancel(), conserva su sitio hasta que un hilo llega a ella y la omite.
line-cancelled-dropped = Se cancela el future de la tarea { $task }.
    .why = La tarea ya se había descartado. Ahora nadie tiene que esperarla para siempre.
line-cancelled-running = cancel(false) cancela el future de la tarea { $task }, pero la tarea sigue en marcha.
    .why = Nada la interrumpe, así que conserva su hilo hasta el final.
line-cancelled-interrupt = cancel(true) cancela el future de la tarea { $task } e interrumpe su hilo.
    .why = Una interrupción corta una espera al instante. No detiene un cálculo que nunca la comprueba.
line-cancelled-no-interrupt = cancel(true) cancela el future de la tarea { $task }, pero la tarea sigue en marcha.
    .why = Un CompletableFuture nunca interrumpe, le pases lo que le pases a cancel().

line-thread-started-task = Arranca el hilo { $thread }.
    .why = Una tarea nueva lo necesitaba.
line-thread-started-empty-pool = Arranca el hilo { $thread }, para atender la cola.
    .why = Se encoló una tarea en un pool sin hilos, y de otro modo nunca se ejecutaría.
line-thread-started-prestart = Arranca el hilo { $thread }, sin tarea propia.
    .why = El prearranque crea los hilos core sin esperar a que las tareas los necesiten.
line-thread-started-core-raised = Arranca el hilo { $thread }, para atender la cola.
    .why = El tamaño core subió mientras había tareas esperando.
line-thread-started-replacement = El hilo { $thread } reemplaza al que murió.
    .why = El pool repone la pérdida al instante, y nunca reutiliza el número de un hilo.
line-thread-exited-keep-alive = El hilo { $thread } se retira, y deja el total en { $threads }.
    .why = Pasó sin trabajo el keep-alive de { $keepAlive }, con el pool por encima de su tamaño core de { $core }. Le puede tocar a cualquier hilo: core es solo una cantidad.
line-thread-exited-core-timeout = El hilo { $thread } se retira, y deja el total en { $threads }.
    .why = Pasó sin trabajo el keep-alive de { $keepAlive }, y en este pool hasta los hilos core expiran.
line-thread-exited-above-max = El hilo { $thread } se retira, y deja el total en { $threads }.
    .why = El pool tenía más hilos que su nuevo max.
line-thread-exited-shutdown = El hilo { $thread } termina, y deja el total en { $threads }.
    .why = El pool está apagado y no tiene más trabajo para él.
line-thread-exited-uncaught = El hilo { $thread } muere.
    .why = Su tarea llegó por execute() y lanzó una excepción que nada capturó.

line-core-set = setCorePoolSize() pone el tamaño core en { $value }.
    .why = Si es mayor que antes, ahora solo arrancan hilos nuevos para las tareas que están en cola.
line-core-below-size = setCorePoolSize() pone el tamaño core en { $value }.
    .why = El pool tiene más hilos, pero cada uno debe pasar un keep-alive entero sin trabajo antes de retirarse.
line-max-set = setMaximumPoolSize() pone el max en { $value }.
    .why = Eso no arranca ningún hilo, haya lo que haya en cola. Max solo importa cuando una tarea nueva encuentra la cola llena.
line-max-below-size = setMaximumPoolSize() pone el max en { $value }.
    .why = El pool tiene { $threads } hilos. Los que sobran terminan en cuanto quedan libres, y no se interrumpe ninguna tarea.
line-keep-alive-set = setKeepAliveTime() pone el keep-alive en { $value }.
    .why = Si es más corto, los hilos libres reinician su espera. Si es más largo, se aplica desde su próxima espera.
line-core-timeout-set = Se llama a allowCoreThreadTimeOut({ $value }).
    .why = { $value ->
       *[true] Ahora se retira cualquier hilo que pase el keep-alive sin trabajo, así que el pool puede quedarse sin hilos.
        [false] Ahora los hilos libres solo se retiran mientras el pool supera su tamaño core.
    }
line-policy-set = setRejectedExecutionHandler() cambia la política.
    .why = { $value ->
       *[abort] Desde ahora, el llamador de una tarea rechazada recibe RejectedExecutionException.
        [caller-runs] Desde ahora, una tarea rechazada la ejecuta su propio llamador.
        [discard] Desde ahora, una tarea rechazada se descarta sin avisar.
        [discard-oldest] Desde ahora, se descarta la tarea más antigua de la cola para hacer sitio a la rechazada.
        [custom] Desde ahora, un handler tuyo lanza IllegalArgumentException al llamador.
    }
line-change-refused = El setter lanza IllegalArgumentException, y no cambia nada.
    .why = { $rule ->
        [core-negative] El tamaño core no puede ser menor que 0.
        [max-not-positive] El max debe ser al menos 1.
        [max-below-core] Un max de { $value } sería menor que el tamaño core de { $core }. Baja primero el tamaño core.
       *[core-above-max] Un tamaño core de { $value } superaría el max de { $max }. Sube primero el max.
        [keep-alive-negative] El keep-alive no puede ser menor que 0.
        [core-timeout-needs-keep-alive] Los hilos core solo pueden expirar si el keep-alive es mayor que 0.
        [array-needs-capacity] Una cola de tipo array necesita una capacidad de 1 o más.
    }

line-shutdown = shutdown() cierra «{ $executor }» a las tareas nuevas.
    .why = Lo que ya aceptó se ejecuta hasta el final: { $active } en marcha y { $queued } en cola.
line-shutdown-now = shutdownNow() detiene «{ $executor }».
    .why = Interrumpe las tareas en marcha ({ $active }) y quita las de la cola ({ $queued }). Una tarea que solo calcula no se entera, y sigue.
line-terminated = «{ $executor }» ha terminado.
    .why = Se apagó y ya no le quedan hilos. Un pool no se puede volver a arrancar.
line-await-expired = awaitTermination() devuelve false a { $thread } tras { $timeout }.
    .why = { $shutDown ->
       *[true] El pool aún tiene trabajo. Esta llamada solo espera, no detiene nada.
        [false] Nadie ha apagado el pool, y esta llamada solo espera.
    }

history-title = Qué pasó
history-hint = Pulsa una tarea para ver su historia.
console-open = Consola ({ $count })
java-prints = Mensaje de Java
history-empty = Aquí quedará cada paso, con su motivo.
story-open = Ver la historia de la tarea { $task }
story-title = Tarea { $task }
story-origin = «{ $name }», enviada con { $call }
    .unnamed = enviada con { $call }
story-previous = Tarea anterior
story-next = Tarea siguiente
story-close = Cerrar la historia
story-abridged = Se omiten pasos intermedios.
story-not-yet = En este punto de la ejecución, esa tarea no existe.
story-wasted = { $state ->
    [running] Trabajo inútil: su llamador dejó de esperarla, pero sigue ocupando un hilo.
    [queued] Su llamador dejó de esperarla, pero sigue ocupando un sitio en la cola.
   *[other] Su llamador dejó de esperarla antes de que terminara.
}
future-state = Su future
    .none = Ninguno
    .pending = Pendiente
    .completed = Completado
    .failed = Fallido
    .cancelled = Cancelado
    .timed-out = Timeout
task-state = La tarea
    .queued = En cola
    .running = En marcha
    .completed = Completada
    .failed = Fallida
    .rejected = Rechazada
    .dropped = Descartada
    .skipped = Omitida
    .unfinished = Sin terminar
cancel = cancel({ $interrupt })

timeline-title = { $count ->
    [0] Cronología
    [one] Cronología de 1 hilo
   *[other] Cronología de { $count } hilos
}
timeline-label = { $count ->
    [one] Cronología de 1 hilo. El historial cuenta lo mismo con palabras.
   *[other] Cronología de { $count } hilos. El historial cuenta lo mismo con palabras.
}
timeline-empty = Cada hilo tendrá aquí una fila, con lo que hizo y cuándo.
timeline-key =
    .starting = arrancando
    .queued = en cola
    .blocking = bloqueado
    .computing = calculando
    .joining = esperando
    .pinned = pinning
    .blocked = loop bloqueado
    .ready = listo
    .awaiting = en await
    .idle = libre
    .wasted = inútil
zoom-in = Acercar
zoom-out = Alejar
zoom-fit = Auto

chart-pool = Hilos y cola en el tiempo
chart-threads = Hilos
chart-queue = Largo de la cola
chart-outcomes = Resultados por segundo
chart-latency = Latencia, de envío a fin
chart-ready = Listas para ejecutarse
chart-requests = Peticiones por segundo
chart-request-latency = Latencia de peticiones completadas
chart-upset = sombreado: lentitud o pico
chart-at = en { $time }
chart-cursor = { $chart }: cursor de tiempo
chart-reading = En { $time }: { $values }
table-open = { $chart }, en una tabla
chart-table = Los valores de una fila se mantienen hasta la siguiente.
    .time = Tiempo
    .upset = De { $from } a { $to } hay una ralentización o un pico.
timeline-table = Lo que está a la vista: hilos { $first } a { $last } de { $all }, de { $from } a { $to }. Desplaza o aleja la cronología para ver el resto.
    .thread = Hilo
    .from = Desde
    .to = Hasta
    .doing = Actividad
    .task = Tarea
trace =
    .threads = hilos
    .core = core
    .max = max
    .queued = en cola
    .submitted = enviadas
    .retried = reintentos
    .completed = completadas
    .timedOut = timeouts
    .failed = fallidas
    .rejected = rechazadas
    .p50 = p50
    .p95 = p95
    .p99 = p99

editor-label = El escenario, en YAML o JSON
editor-accepted = Este es el escenario en pantalla. Los cambios se aplican al escribir.
editor-checking = Comprobando…
editor-kept = En pantalla sigue el último escenario válido.
editor-go-to = Ir a la línea { $line }
editor-restore = Restaurar el último texto válido
editor-unavailable = No se pudo cargar el editor. Revisa tu conexión y vuelve a abrir esta pestaña.

menu-open = Más
lecture-open = Presentar
    .hint = Pantalla completa, para un proyector
course-open = Lecciones
course-invitation = ¿Primera vez? Empieza por la lección 1
language = Idioma
