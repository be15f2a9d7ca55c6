problem-syntax = Esto no es YAML ni JSON válido: { $detail }
problem-empty = El escenario está vacío.
problem-unknown-key = Aquí no existe la clave «{ $key }». Las claves son: { $known }.
problem-unknown-choice = «{ $found }» no es una de estas opciones: { $known }.
problem-unknown-name = { $kind ->
    [task] No hay ninguna tarea llamada «{ $name }» en tasks.
    [executor] No hay ningún executor llamado «{ $name }» en executors.
    [resource] No hay ningún recurso llamado «{ $name }» en resources.
    [breaker] No hay ningún circuit breaker llamado «{ $name }» en breakers.
    [state] No hay nada llamado «{ $name }» en state.
    [figure] No hay ninguna cifra llamada «{ $name }» en figures.
    [control] No hay ningún control llamado «{ $name }».
    [lesson] No hay ninguna lección llamada «{ $name }».
    [method] No hay ningún método llamado «{ $name }» en spring.methods.
   *[future] Ningún paso anterior de este bloque, ni de los que lo contienen, tiene «as: { $name }».
}
problem-misspelt = Aquí no se reconoce «{ $found }». ¿Quisiste decir «{ $nearest }»?
problem-missing-key = Falta la clave «{ $key }».
problem-no-value = Esto no tiene valor. Dale uno, o quítalo.
problem-expected = Se esperaba { $expected ->
    [map] un conjunto de claves con valores, como «clave: valor»
    [list] una lista
    [text] texto
    [flag] true o false
    [whole] un número entero
    [number] un número
    [size] un número entero o «unbounded»
    [rate] un número de tareas por segundo
    [time] un número con unidad (ns, us, ms, s, m o h), como 2s
    [bytes] un tamaño con unidad (B, KB, MB o GB), como 1MB
    [probability] un número de 0 a 1
    [step] un paso, como «block: 2s»
    [distribution] una sola distribución, como {"{"}exponential: 10ms{"}"}
    [pattern] un nombre con un %d para el número del hilo, como io-%d
   *[other] otra cosa
}, pero se encontró { $found }.
problem-out-of-range = Debe estar entre { $least } y { $most }.
problem-version = Este Poolscope lee escenarios de la versión 1, no de la { $found }.
problem-illegal = { $rule ->
    [core-negative] Core no puede ser menor que 0.
    [max-not-positive] Max debe ser al menos 1. Si se omite, es igual a core.
    [max-below-core] Max no puede ser menor que core.
    [core-above-max] Core no puede superar a max, así que sube primero max.
    [keep-alive-negative] El keep-alive no puede ser menor que 0.
    [core-timeout-needs-keep-alive] Los hilos core solo pueden expirar si el keep-alive es mayor que 0.
   *[array-needs-capacity] Una cola de tipo linked o array necesita una capacidad de 1 o más.
} Java lo rechaza con { $java }
problem-conflict = «{ $key }» no se puede usar junto con «{ $other }».
problem-needs = «{ $key }» necesita también «{ $other }».
problem-not-one-step = Un paso tiene una sola clave, pero este tiene { $keys }. Empieza cada paso con un guion, e indenta sus campos debajo.
problem-no-future = execute no devuelve ningún future al que dar nombre. Usa submit o supplyAsync.
problem-not-completable = «{ $name }» es un Future simple, y aquí hace falta un CompletableFuture, como el que da supplyAsync.
problem-needs-jdk = Esto necesita el JDK { $since } o posterior.
problem-not-resizable = «{ $name }» viene de newSingleThreadExecutor, que oculta este método.
problem-only-in = «{ $key }» no significa nada aquí. Va en «{ $place }».
problem-no-such-method = Un executor del tipo de «{ $name }» no tiene ese método.
problem-is-list = «{ $name }» es una lista de futures, y aquí hace falta uno solo. allOf o anyOf la convierten en uno.
problem-outer-name = El nombre «{ $name }» ya se usa fuera de este bloque. Elige otro.
problem-not-last = Los pasos que siguen a este nunca podrían ejecutarse.
problem-not-async-form = Solo la forma Async de este paso admite un executor.
problem-composes-nothing = La función de thenCompose debe terminar con «returnFuture». Para devolver un valor, usa thenApply.
problem-only-one = Solo uno puede tener «{ $key }».
problem-needs-spring = Esto necesita una sección «spring» en el escenario.
problem-returns-no-future = «{ $name }» no devuelve ningún future al que dar nombre. Ponle «returns: CompletableFuture».
problem-listenable-future-removed = Spring 7 no tiene ListenableFuture. Devuelve un CompletableFuture, o pon «framework: 6».
problem-endless = Esta carga no terminaría nunca. Ponle un «count» o un «until», o ponle un «until» al escenario.
problem-endless-stream = Este stream no terminaría nunca. Ponle un «count» o un «take», o bien un «every» y un «until» al escenario.
problem-two-kinds-of-lock = «{ $name }» se usa tanto con synchronized como con reentrantLock, que no se excluirían entre sí. Dales nombres distintos a los dos locks.
problem-wrong-state = Este paso no funciona con «{ $name }». { $kind ->
    [counter] Un contador solo admite «increment».
    [atomic-counter] Un contador solo admite «increment».
    [scoped-value] Un ScopedValue admite «where» y «read».
   *[other] Admite «set», «read» y «remove».
}
problem-not-for-scope = Un scope arranca un hilo por subtarea, así que «{ $name }» debe ser de tipo virtual o thread-per-task, sin límite.
problem-not-exportable = «{ $name }» no se puede exportar: { $name ->
    [memory] una JVM real tiene su propia memoria, y no se le pueden dar estos tamaños
    [startCost] un hilo real tarda lo que tarda en arrancar
    [wakeDelay] un hilo real tarda lo que tarda en despertar
    [contextSwitch] un procesador real tarda lo que tarda en cambiar de hilo
    [carriers] una JVM tiene un solo conjunto de carriers, así que dales el mismo número a todos los executors
    [tomcat] necesita Tomcat. Un «pool» con «core» igual a «max» se le parece
    [maxConnections] necesita Tomcat. Un recurso de tipo «semaphore» se le parece
    [event-loop] necesita Netty. El tipo «virtual» también libera el hilo de una tarea que espera
    [bounded-elastic] necesita Reactor. Un «pool» se le parece
    [stream] necesita Reactor
    [blockMono] necesita Reactor. Usa «awaitFuture»
    [breakers] un circuit breaker necesita Resilience4j
   *[other] necesita algo más que el JDK
}. Quítalo para obtener un programa Java.
problem-too-large = { $limit ->
    [bytes] Un escenario puede tener como máximo { $most } bytes.
    [nesting] Esto tiene más de { $most } niveles de anidamiento.
    [values] Un escenario puede tener como máximo { $most } claves y valores, con sus alias expandidos.
    [characters] Un nombre o un texto puede tener como máximo { $most } caracteres.
    [written-steps] Las tareas de un escenario pueden tener como máximo { $most } pasos en total. Usa «repeat» o «count» para lo que se repite.
    [file-rows] Este archivo puede listar como máximo { $most } tareas, y la ejecución tiene más. Da al escenario menos tareas o un until anterior.
    [file-megabytes] Este archivo pasaría de { $most } MB, que es el límite. Da al escenario menos tareas o un until anterior.
    [recording] Esta ejecución es demasiado larga para descargarla: solo se han guardado sus últimos { $most } pasos. Simúlala o acórtala.
    [executors] Un escenario puede tener como máximo { $most } executors.
    [entries] Esta sección puede tener como máximo { $most } entradas.
    [items] La ejecución se detuvo con { $most } elementos esperando en sus streams. ¿Hay algún búfer sin límite?
    [lesson-steps] La ejecución de una lección puede tener como máximo { $most } pasos. Usa menos tareas.
    [tasks-alive] La ejecución se detuvo con { $most } tareas en espera o en marcha a la vez. ¿Hay una tarea que se envía a sí misma sin parar, o la carga supera con mucho lo que puede hacer el pool?
    [futures] La ejecución se detuvo con { $most } futures vivos a la vez.
    [threads] La ejecución se detuvo con { $most } hilos vivos a la vez.
    [live-threads] Esto necesita más de { $most } hilos reales. El simulador sí puede ejecutarlo.
    [tasks] La ejecución se detuvo tras { $most } tareas. ¿Hay una tarea que se envía a sí misma sin parar?
    [steps] La ejecución se detuvo tras { $most } pasos en los que no avanzó el tiempo. ¿Hay una tarea que se envía a sí misma sin parar?
    [turns] La ejecución se detuvo tras { $most } vueltas de sus bucles.
    [file-rows] Este archivo puede listar como máximo { $most } tareas, y la ejecución tiene más. Dale al escenario menos tareas, o un until anterior.
    [file-megabytes] Este archivo ocuparía más de { $most } MB, que es el límite. Dale al escenario menos tareas, o un until anterior.
    [recording] Esta ejecución es demasiado larga para descargarla: solo se conservan sus últimos { $most } pasos. Simúlala o acórtala.
    [rows] Un informe puede listar como máximo { $most } tareas. Ejecútalo sin la lista.
   *[years] La ejecución se detuvo tras { $most } años.
}
problem-damaged-link = Este enlace está dañado. Puede que se cortara al copiarlo.
problem-no-tools = No se pudo cargar esta parte del playground. Revisa tu conexión e inténtalo de nuevo.
problem-still-used = Aún hace falta en { $by }. Cambia o quita eso primero.
problem-form-is-stale = El escenario cambió mientras tanto. Inténtalo de nuevo.
problem-no-shared-memory = Los hilos reales necesitan memoria compartida, y el navegador no se la da a esta página.

finding-max-unreachable = «{ $executor }» nunca alcanzará su max de { $max }. Un pool solo crece cuando su cola está llena, y esta no tiene límite, así que se queda en { $size ->
    [one] 1 hilo
   *[other] { $size } hilos
}.
finding-deadlock = Deadlock: { $threads ->
    [one] un hilo espera, sin timeout, un trabajo que no puede hacerse hasta que él deje de esperar.
   *[other] { $threads } hilos esperan, sin timeout, un trabajo que no puede hacerse hasta que ellos dejen de esperar.
}
finding-never-completes = { $threads ->
    [one] Un hilo espera
   *[other] { $threads } hilos esperan
} para siempre: el future de una tarea descartada nunca se completa, y get() no tiene timeout.
finding-out-of-memory = { $memory ->
    [stacks] OutOfMemoryError: no quedaba sitio para la pila de otro hilo de «{ $executor }». Un pool con un max habría reutilizado sus hilos.
    [paused] OutOfMemoryError: las tareas en curso en «{ $executor }», con lo que guardan sus hilos, llenaron el heap. Limita cuántas se ejecutan a la vez, o guarda menos en cada hilo.
   *[heap] OutOfMemoryError: las tareas en la cola de «{ $executor }» llenaron el heap. Con una cola limitada se habrían rechazado.
}
finding-not-async = { $cause ->
    [not-enabled] «{ $method }» se ejecuta en el hilo de su llamador, sin ningún aviso: @Async no hace nada sin @EnableAsync o <task:annotation-driven/>.
   *[same-bean] «{ $method }» se ejecuta en el hilo de su llamador, sin ningún aviso: una llamada desde el mismo bean no pasa por el proxy de Spring. Muévelo a otro bean.
}
finding-fallback-executor = Cada llamada a «{ $method }» arranca un hilo nuevo, porque Spring no encontró un único executor que usar. Marca un pool con @Primary, llámalo taskExecutor o indícalo en @Async.
finding-obsolete = { $returns ->
    [AsyncResult] «{ $method }» devuelve un AsyncResult, obsoleto desde Spring 6. Devuelve CompletableFuture.completedFuture(value) en su lugar.
   *[ListenableFuture] «{ $method }» devuelve un ListenableFuture, que se eliminó en Spring 7. Devuelve un CompletableFuture en su lugar.
}
finding-startup-failed = La aplicación no logró arrancar: su ApplicationRunner terminó con { $exception }, así que Spring Boot cerró el contexto.
finding-keeps-jvm-alive = main ya terminó, pero la JVM no puede salir: los hilos libres de «{ $executor }» no son daemon, y nada lo apaga.
finding-no-effect = Con los hilos virtuales activados, estos ajustes de «{ $executor }» no limitan nada: { $keys }. Cada tarea recibe un hilo virtual nuevo. Para limitarlas, usa un semáforo.
finding-pooled-virtual-threads = «{ $executor }» es un pool de hilos virtuales, así que las tareas hacen cola igual que con hilos de plataforma. Son baratos: arranca uno por tarea, y limita lo que escasea con un semáforo.
finding-pinned = { $waits ->
    [one] Una espera en «{ $executor }» retuvo
   *[other] { $waits } esperas en «{ $executor }» retuvieron
} un carrier (pinning), que mientras tanto no pudo ejecutar otro hilo virtual. Una llamada nativa siempre causa pinning, y synchronized lo causa hasta el JDK 23; un ReentrantLock, nunca.
finding-state-leak = { $reads ->
    [one] Una lectura de «{ $name }» encontró
   *[other] { $reads } lecturas de «{ $name }» encontraron
} el valor de otra petición. { $kind ->
    [static] Todos los hilos comparten un campo estático. Guarda los datos de cada petición en sus propias variables.
   *[other] Un thread-local es del hilo, y este hilo atiende muchas peticiones. Bórralo tras cada una, y no lo mantengas durante un await.
}
finding-context-lost = { $reads ->
    [one] Una lectura de «{ $name }» no encontró
   *[other] { $reads } lecturas de «{ $name }» no encontraron
} nada, aunque la petición le había dado un valor. { $kind ->
    [static] Otra petición lo borró mientras tanto.
    [scoped-value] Un ScopedValue llega a las subtareas de un scope, pero no a las tareas de un executor.
   *[other] Un thread-local no sigue a una tarea a otro hilo, salvo que un decorador lo copie y luego restaure lo que había.
}
finding-lost-updates = «{ $name }» vale { $value } tras { $expected } incrementos. Varios hilos leyeron el mismo valor y se pisaron el resultado. Un contador atómico no pierde ninguno.

wait-queued = { $thread } espera la tarea { $number } ({ $task }), que está en la cola de «{ $executor }», cuyos hilos están todos esperando.
wait-running = { $thread } espera la tarea { $number } ({ $task }), cuyo hilo, { $on }, también está esperando.
wait-dropped = { $thread } espera la tarea { $number } ({ $task }), que «{ $executor }» descartó.
wait-termination = { $thread } espera en close() a que «{ $executor }» termine.
wait-permit = { $thread } espera a que «{ $executor }» baje de su límite de concurrencia.
wait-nothing = { $thread } espera un future que ya nada puede completar.
wait-stage = { $thread } espera una etapa que { $on } ejecutaría a continuación, pero ese hilo también está esperando.
wait-resource = { $thread } espera { $kind ->
    [connections] una conexión de «{ $name }», en manos de { $on }
    [monitor] el monitor «{ $name }», en manos de { $on }
    [lock] el lock «{ $name }», en manos de { $on }
   *[other] un permiso de «{ $name }», en manos de { $on }
}, que también está esperando.
wait-carrier = { $thread } podría continuar, pero no tiene carrier: { $on } retiene uno (pinning), y no hay otro libre.
wait-own-thread = La tarea { $number } ({ $task }) podría continuar, pero solo en { $thread }, que está bloqueado en otra tarea.
wait-subtask = { $thread } espera en su scope una subtarea cuyo hilo, { $on }, también está esperando.
finding-switch-ignored = spring.threads.virtual.enabled no hace nada antes del JDK 21, y Spring Boot no lo avisa. Los pools quedan como están.
