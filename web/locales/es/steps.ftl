line-who = { $submitted ->
   *[true] La tarea { $task }
    [false] { $thread }
}
line-arrives = { $retry ->
   *[false] La tarea { $task }
    [true] La tarea { $task } sale del backlog y
}

line-tomcat-core-thread = { line-arrives } arranca un hilo nuevo, { $thread }.
    .why = Tomcat tenía menos hilos que su min-spare de { $core }.
line-tomcat-handed-off = { line-arrives } va al hilo libre { $thread }.
    .why = Tomcat usa primero un hilo libre, si lo tiene.
line-tomcat-extra-thread = { line-arrives } arranca un hilo nuevo, { $thread }.
    .why = No había hilos libres, y Tomcat no ha llegado a su max. Crece antes de encolar, al revés que el pool del JDK.
line-tomcat-queued = { line-arrives } espera en la cola.
    .why = Tomcat ya alcanzó su max de { $max }, y todos los hilos están ocupados. Un hilo que solo espera E/S también está ocupado.
line-tomcat-rejected = Se rechaza la tarea { $task }.
    .why = Tomcat ya alcanzó su max de { $max }, todos los hilos están ocupados y la cola está llena ({ $queued } de { $capacity }).
line-backlogged = La tarea { $task } espera en el backlog.
    .why = El servidor tiene todas las conexiones que permite maxConnections. El sistema operativo retiene esta, y ningún hilo la ve hasta que se cierre otra.
line-connection-refused = Se rechaza la conexión de la tarea { $task }.
    .why = El servidor llegó a maxConnections, y el backlog que tiene delante también está lleno, así que el cliente ni siquiera puede conectarse.
line-dropped-unaccepted = La tarea { $task } se descarta del backlog y nunca se ejecutará.
    .why = El servidor se apagó antes de aceptar esta conexión.
line-tomcat-started = Arranca el hilo { $thread }, sin tarea propia.
    .why = Tomcat arranca sus hilos min-spare por adelantado, para que las primeras peticiones no tengan que esperarlos.

line-virtual-own-thread = { line-arrives } recibe un hilo virtual nuevo, { $thread }.
    .why = Un hilo virtual es barato, así que cada tarea tiene el suyo y ninguno se reutiliza. Solo se ejecuta mientras está montado en un carrier, que es un hilo real.
line-virtual-exited = El hilo virtual { $thread } termina, y deja el total en { $threads }.
    .why = Se creó para una sola tarea. Su carrier sigue vivo, para otros hilos virtuales.
line-virtual-mounted = { $thread } se monta en el carrier { $carrier }.
    .why = Ese carrier estaba libre. Ahora ejecuta este hilo virtual hasta que espere o termine: no hay turnos por tiempo.
line-virtual-resumed = { $thread } vuelve a montarse, en el carrier { $carrier }.
    .why = Su espera terminó. Sigue donde se quedó, en cualquier carrier que esté libre.
line-virtual-unmounted = { $thread } espera, y se desmonta del carrier { $carrier }.
    .why = Su pila queda guardada en el heap, así que la espera no retiene ningún hilo real. El carrier queda libre para otro hilo virtual.
line-virtual-held-carrier = { $thread } espera, y retiene el carrier { $carrier } (pinning).
    .why = { $cause ->
        [native] Tiene una llamada nativa en la pila, y eso no se puede mover al heap. Mientras tanto, el carrier no puede ejecutar nada más.
       *[monitor] Hasta el JDK 23, un hilo virtual no puede desmontarse dentro de synchronized, ni mientras espera para entrar. Mientras tanto, el carrier no puede ejecutar nada más.
    }
line-virtual-no-carrier = { $thread } está listo para ejecutarse, pero no tiene carrier.
    .why = { $ahead ->
        [0] Todos los carriers están ocupados, y a ningún hilo se le quita el suyo. Es el primero de la fila.
       *[other] Todos los carriers están ocupados, y a ningún hilo se le quita el suyo. Espera en la fila, con { $ahead } por delante.
    }

line-event-loop-core-thread = { line-arrives } se asigna a un loop nuevo, { $thread }.
    .why = Las tareas se reparten entre los loops por turnos. Cada una se queda en su loop hasta el final, igual que una conexión.
line-event-loop-handed-off = { line-arrives } se asigna al loop { $thread }, que está libre.
    .why = { line-event-loop-core-thread.why }
line-event-loop-queued = { line-arrives } se asigna al loop { $thread }, y debe esperarlo.
    .why = Le tocaba a ese loop, que está ocupado con otra tarea. Una tarea nunca cambia de loop, aunque haya otro libre.
line-event-loop-unmounted = { line-who } hace await, y libera el loop { $thread }.
    .why = Una espera no bloqueante solo deja un callback. Mientras tanto, el loop atiende sus otras conexiones.
line-event-loop-resumed = { line-who } continúa en su loop, { $thread }.
    .why = Ya llegó lo que esperaba, y el loop está libre para ejecutar su callback.
line-event-loop-held-carrier = { line-who } bloquea el loop { $thread }.
    .why = Una espera bloqueante retiene el hilo, así que las demás conexiones de este loop se paran hasta que termine. Usa await, o pasa el trabajo a otro pool.
line-event-loop-no-carrier = { line-who } podría continuar, pero su loop, { $thread }, está ocupado.
    .why = { $ahead ->
        [0] Un loop ejecuta las tareas de una en una, y nunca las interrumpe. Esta es la siguiente.
       *[other] Un loop ejecuta las tareas de una en una, y nunca las interrumpe. Esta espera en la fila, con { $ahead } por delante.
    }
line-event-loop-failed-uncaught = { line-failed }
    .why = Llegó por execute(), así que ningún future guarda la excepción. El hilo sobrevive y sigue con sus otras tareas.

line-bounded-elastic-extra-thread = La tarea { $task } arranca un hilo nuevo, { $thread }.
    .why = No había hilos libres, y boundedElastic no ha llegado a su tope de { $max }. Sus hilos están para bloquearse, y así los loops no tienen que hacerlo.
line-bounded-elastic-handed-off = La tarea { $task } va al hilo libre { $thread }.
    .why = boundedElastic toma el último hilo que quedó libre, para que los demás puedan retirarse.
line-bounded-elastic-queued = La tarea { $task } entra en la cola de { $thread }.
    .why = boundedElastic está en su tope de { $max }, y este hilo tenía la cola más corta. La tarea se queda ahí, aunque otro hilo quede libre antes.
line-bounded-elastic-rejected = Se rechaza la tarea { $task }.
    .why = boundedElastic está en su tope de { $max }, y la cola de cada hilo está llena, con { $capacity }.
line-bounded-elastic-exited = El hilo { $thread } se retira, y deja el total en { $threads }.
    .why = Pasó { $keepAlive } sin trabajo, y boundedElastic no conserva más tiempo ningún hilo.

line-subtask-forked = La tarea { $task } se lanza con fork en un hilo nuevo, { $thread }.
    .why = Cada subtarea de un scope tiene su propio hilo, y no puede sobrevivir al scope.
line-subtask-failed = { line-failed }
    .why = Es una subtarea, así que su scope se entera de la excepción y decide qué pasa con las demás.
line-subtask-interrupted = { line-interrupted }
    .why = Una interrupción corta una espera al instante. Así detiene sus subtareas un scope cancelado.
line-scope-cancelled = { $running ->
        [0] El scope de { $thread } se cancela.
        [one] El scope de { $thread } se cancela, e interrumpe la subtarea que sigue en marcha.
       *[other] El scope de { $thread } se cancela, e interrumpe las { $running } subtareas que siguen en marcha.
    }
    .why = { $cause ->
       *[failure] Necesita que todas sus subtareas salgan bien y una falló, así que el trabajo de las demás ya no sirve.
        [success] Solo necesita un resultado, y ya lo tiene.
        [timeout] Se le acabó el tiempo. A diferencia del timeout de un future, el de un scope también detiene el trabajo.
        [closed] Su dueño sale con una excepción, y ninguna subtarea puede sobrevivir a su scope.
    }

line-permit = { $kind ->
    [connections] una conexión de «{ $subject }»
    [monitor] el monitor «{ $subject }»
    [lock] el lock «{ $subject }»
   *[other] un permiso de «{ $subject }»
}
line-no-permit = { line-who } espera { line-permit }.
    .why = { $kind ->
        [monitor] Otro hilo está dentro de un synchronized sobre el mismo objeto.
        [lock] Lo tiene otro hilo.
       *[other] Todo está en uso, y tener más hilos no cambiaría eso.
    } { $ahead ->
        [0] Encabeza la fila.
       *[other] Está en la fila, con { $ahead } por delante.
    }
line-acquired = { line-who } obtiene { line-permit }.
    .why = El recurso acaba de liberarse, y nadie llevaba más tiempo esperando: { $waited }.
line-permit-refused = { line-who } no obtiene { line-permit }.
    .why = { $kind ->
        [bulkhead] El bulkhead está lleno. Rechaza llamadas para que un servicio lento no pueda quedarse con todos los hilos.
        [connections] Ninguna conexión quedó libre antes del timeout, así que el pool lanza una excepción.
       *[other] No quedó libre antes del timeout.
    }
line-resource-closed = Se cierra el pool de conexiones «{ $subject }».
    .why = Quien espere una conexión, o la pida después, recibe una SQLException. A las que están en uso ({ $inUse }) se las deja terminar.

line-wrote = { line-who } escribe en «{ $subject }».
    .why = { $kind ->
        [static] Un campo estático es el mismo para todos los hilos, así que se sobrescribe lo que haya puesto otra petición.
       *[other] El valor es del hilo { $thread }, no de la tarea. Se queda ahí hasta que algo lo borre o lo reemplace.
    }
line-removed = { line-who } borra «{ $subject }».
    .why = { $kind ->
        [static] Un campo estático es el mismo para todos los hilos, así que ahora está vacío para todos.
       *[other] La próxima tarea de { $thread } no encontrará restos.
    }
line-read-own = { line-who } lee «{ $subject }» y encuentra el valor de su propia petición.
    .why = { $kind ->
        [static] Por casualidad, ninguna otra petición lo cambió mientras tanto.
        [scoped-value] Un ScopedValue queda ligado para una llamada y sus subtareas, y nada puede cambiarlo.
       *[other] Es lo que guarda el hilo { $thread }.
    }
line-read-foreign = { line-who } lee «{ $subject }» y encuentra el valor de otra petición.
    .why = { $kind ->
        [static] Todos los hilos comparten un campo estático, y la última en escribirlo fue otra petición.
        [inheritable-thread-local] El hilo { $thread } lo copió una sola vez, al crearse, o lo dejó ahí una tarea anterior.
       *[other] El valor es del hilo { $thread }, y lo dejó ahí una tarea de otra petición.
    }
line-read-lost = { line-who } lee «{ $subject }» y no encuentra nada, aunque su petición le dio un valor.
    .why = { $kind ->
        [static] Otra petición lo borró mientras tanto.
        [scoped-value] Un ScopedValue solo llega a las subtareas de un scope, no a las tareas de un executor.
       *[other] El valor es de un hilo, y no viaja con el trabajo. { $thread } nunca lo tuvo, o allí se borró.
    }
line-read-empty = { line-who } lee «{ $subject }» y no encuentra nada.
    .why = Su petición no tiene ningún valor ahí, y ninguna otra dejó el suyo.
line-counted = { line-who } terminó de incrementar «{ $subject }», que vale { $value }.
    .why = No falta ninguno de los { $expected } incrementos hechos hasta ahora.
line-counted-short = { line-who } terminó de incrementar «{ $subject }», que vale { $value } y no { $expected }.
    .why = count++ lee, suma y escribe. Dos hilos que leen el mismo valor escriben el mismo resultado, y se pierde un incremento.

line-retrying = { line-who } lo reintentará en { $wait }.
    .why = El intento { $attempt } de { $of } lanzó { $exception }. Cada nuevo intento es más carga para lo que falló.
line-breaker-open = El circuit breaker «{ $subject }» se abre.
    .why = En sus últimas { $calls } llamadas alcanzó su umbral (fallidas: { $failed }; lentas: { $slow }). Durante un tiempo no deja pasar ninguna, para que el servicio pueda recuperarse.
line-breaker-half-open = El circuit breaker «{ $subject }» está semiabierto.
    .why = Su espera terminó, así que deja pasar unas pocas llamadas de prueba. De ellas depende que se cierre o vuelva a abrirse.
line-breaker-closed = El circuit breaker «{ $subject }» se cierra.
    .why = De sus { $calls } llamadas de prueba salieron bien las suficientes, así que vuelven a pasar todas.
line-not-permitted = { line-who } no pasa del circuit breaker «{ $subject }».
    .why = { $state ->
        [half-open] Está semiabierto, y ya dejó pasar todas sus llamadas de prueba.
       *[open] Está abierto, así que la llamada falla al instante y no carga al servicio.
    }

line-requested = { $count ->
        [one] { line-who } pide 1 elemento.
       *[other] { line-who } pide { $count } elementos.
    }
    .why = Un suscriptor solo recibe lo que pide. Primero pide su prefetch, y pide más cada vez que ha procesado tres cuartos de esa cantidad.
line-received = { line-who } toma el elemento { $item }.
    .why = Lo había pedido, y ya terminó con el anterior.
line-buffered = El elemento { $item } espera en el búfer, que ya guarda { $buffered }.
    .why = La fuente no puede esperar, y el suscriptor aún no ha pedido más.
line-overflowed = Se descarta el elemento { $item }.
    .why = { $overflow ->
        [drop-oldest] El suscriptor no ha pedido más, y un elemento más nuevo ocupa el sitio de este.
       *[drop-latest] El suscriptor no ha pedido más, y no hay sitio para guardarlo.
    }
line-overflow-error = El elemento { $item } no cabe, y el stream terminará con un error.
    .why = La fuente no puede esperar, el suscriptor no ha pedido más y no hay sitio para guardarlo. El error llega después de los elementos anteriores.

line-new-worker = La tarea { $task } arranca un worker nuevo, { $thread }.
    .why = Un pool fork-join arranca workers según los necesita, hasta su paralelismo de { $core }.
line-woken-worker = La tarea { $task } despierta al worker libre { $thread }.
    .why = Había menos workers activos que el paralelismo del pool, que es { $core }.
line-queued-fork-join = La tarea { $task } espera un worker.
    .why = El pool ya tiene los workers de su paralelismo de { $core }, y una cola larga no añade más. Un worker que duerme o espera E/S sigue contando como activo.
line-forked = La tarea { $task } va a la deque de { $thread }, el worker que la envió.
    .why = Cada worker de fork-join guarda las tareas que crea. Las ejecuta él mismo, salvo que un worker libre se las robe antes.
line-own-thread = La tarea { $task } recibe su propio hilo, { $thread }.
    .why = Este executor no tiene cola ni reutiliza nada: cada tarea arranca un hilo, que termina con ella.
line-own-thread-spring = { line-own-thread }
    .why = SimpleAsyncTaskExecutor no es un pool: cada tarea arranca un hilo, que termina con ella.
line-own-thread-bypass = { line-own-thread }
    .why = Antes del JDK 25, CompletableFuture no usa el pool común si su paralelismo es 1. Arranca un hilo por tarea, sin límite.
line-throttled = { $thread } queda retenido al enviar la tarea { $task }.
    .why = Se alcanzó el límite de concurrencia de { $max }. No hay cola, así que espera quien envía, hasta que termine una tarea.
line-rejected-at-limit = Se rechaza la tarea { $task }.
    .why = Se alcanzó el límite de concurrencia de { $max }, y este executor lanza una excepción en vez de hacer esperar a quien envía.
line-no-memory-for-thread = La tarea { $task } se queda sin hilo: OutOfMemoryError.
    .why = Cada hilo necesita memoria para su pila, y no cabe ninguno más.
line-no-memory-for-task = La tarea { $task } no se puede encolar: OutOfMemoryError.
    .why = Cada tarea en cola ocupa memoria, y las que esperan han llenado el heap.
line-dequeued-fork-join = El worker { $thread } toma la tarea { $task }, que ha esperado { $waited }.
    .why = Un worker de fork-join mira primero en su propia deque, y luego roba a los demás. También puede ejecutar una tarea en vez de esperar un resultado.
line-cancelled-fork-join = cancel(true) cancela el future de la tarea { $task }.
    .why = Un pool fork-join solo interrumpe la tarea a partir del JDK 25, y solo si se envió desde fuera. Si no, sigue en marcha.
line-thread-started-thief = Arranca el worker { $thread }, para robar trabajo.
    .why = Otro worker tiene una tarea nueva en su deque, y el pool no ha llegado a su paralelismo.
line-thread-started-spare = Arranca el worker { $thread }, para suplir a uno que espera.
    .why = Un pool fork-join puede suplir a un worker que espera un CompletableFuture o una ForkJoinTask. No se entera de un sleep ni de la E/S.
line-thread-exited-fork-join = El worker { $thread } se retira, y deja el total en { $threads }.
    .why = Un pool fork-join deja ir a sus workers sin trabajo, y arranca otros cuando los necesita.
line-thread-exited-done = El hilo { $thread } termina, y deja el total en { $threads }.
    .why = Arrancó para una sola tarea, y nunca se reutiliza.

line-stage-on-completer = { $thread } ejecuta la función de { $stage }().
    .why = Una etapa sin «Async» se ejecuta en el hilo que complete el future anterior. Mientras tanto, ese hilo no puede hacer nada más.
line-stage-on-attacher = { $thread } ejecuta al instante la función de { $stage }().
    .why = El future anterior ya había terminado, así que el hilo que engancha la etapa la ejecuta dentro de esa misma llamada.
line-stage-completed = La función de { $stage }() termina en { $thread }.
    .why = Ocupó ese hilo durante { $latency }.
line-recovered = exceptionally() recurre a { $result }, en { $thread }.
    .why = El future anterior falló. Las etapas siguientes reciben este valor y nunca ven la excepción.
line-stage-failed = La función de { $stage }() lanza { $exception } en { $thread }.
    .why = La etapa falla y pasa la excepción a las siguientes. El hilo continúa, y no se imprime nada.
line-passed-on = La tarea { $task } se limita a pasar un valor, en { $thread }.
    .why = exceptionallyAsync() envía una tarea aunque el future anterior salga bien. No se llama a su función.
line-direct-call = { $thread } ejecuta «{ $method }» él mismo.
    .why = Es una llamada normal a un método, sin executor de por medio. El llamador no sigue hasta que el método termina.
line-direct-call-completed = «{ $method }» termina, en { $thread }.
    .why = Su llamador estuvo retenido { $latency }.
line-direct-call-failed = «{ $method }» lanza { $exception } en { $thread }.
    .why = Era una llamada normal a un método, así que la excepción va directa a su llamador.

line-closing-after-failure = Spring Boot cierra el contexto.
    .why = Una excepción terminó el ApplicationRunner, así que la aplicación no logró arrancar.
line-closed = El contexto está cerrado.
    .why = El cierre tardó { $latency }.
line-closing = El contexto de Spring empieza a cerrarse.
    .why = Ocurre con close(), tras un arranque fallido y en el shutdown hook que ejecutan SIGTERM o exit(). Apaga cada bean que sea un executor.
line-stopping = El contexto, al cerrarse, pide a «{ $executor }» que pare.
    .why = { $running ->
        [0] No está ejecutando ninguna tarea, así que no hay nada que esperar.
       *[other] Spring espera, por un tiempo limitado, a que haya un instante sin tareas en marcha. Mientras tanto, las de la cola aún pueden empezar.
    }
line-exited = La JVM termina.
    .why = { $unfinished ->
        [0] Ya no quedan tareas en marcha ni en cola.
       *[other] Lo que no haya terminado se corta. La JVM no espera a los hilos daemon, y tras exit() no espera a ninguno.
    }
