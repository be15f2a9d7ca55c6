import-refusal-malformed = { $flaw ->
    [yaml] Esto no es YAML válido. Revisa la indentación y las comillas aquí y en la línea anterior. Un valor que contiene «: », o que empieza por *, & o @, necesita comillas.
    [yaml-tab] Esta línea está indentada con un tabulador, y YAML no lo permite. Usa espacios.
    [unicode-escape] En un archivo properties, tras \u deben ir cuatro dígitos hexadecimales. Escribe la barra invertida como \\.
    [xml] Este XML no está bien formado. Comprueba que cada elemento se cierra y cada atributo va entre comillas, y escribe & como &amp;.
    [division-by-zero] Esto divide por cero, así que Java lanzaría una ArithmeticException.
   *[code] No se pudo leer este código, y puede que configure un pool. Mira si falta un paréntesis, una llave o una coma, o si hay «...» en lugar de un argumento.
}
import-refusal-duplicate-key = Esta clave ya está en la línea { $first }, y Spring Boot no admite claves duplicadas. Une las dos, o pon una línea con --- entre dos archivos.
import-refusal-bad-value = { $name } debe ser { $expected ->
    [whole] un número entero, hasta 2147483647
    [number] un número
    [flag] true o false
    [duration] un número entero con una sola unidad, como 90s, o una duración como PT1M30S
    [unit] un TimeUnit, como SECONDS
    [policy] una política de rechazo: abort, caller-runs, discard o discard-oldest
    [range] un tamaño como 5, o un rango como 5-25
   *[text] texto
}. { $cause ->
    [comment] Un comentario tras el valor cuenta como parte de él, así que la aplicación no arrancaría. Pon el comentario en su propia línea.
    [quotes] Aquí las comillas cuentan como parte del valor, así que la aplicación no arrancaría. Quítalas.
    [empty] Está vacío, así que la aplicación no arrancaría. Dale un valor, o quítalo.
   *[other] Este valor no lo es, así que la aplicación no arrancaría.
}
import-refusal-circular = El placeholder { $name } es circular: su valor lleva de vuelta a él mismo. Dale un valor literal a una de las claves.
import-refusal-illegal = { $rule ->
    [core-negative] El tamaño core ({ $core }, tomado de { $name }) no puede ser menor que 0.
    [max-not-positive] El tamaño máximo ({ $max }, tomado de { $name }) debe ser al menos 1.
    [keep-alive-negative] El keep-alive, tomado de { $name }, no puede ser menor que 0.
    [core-timeout-needs-keep-alive] El keep-alive, tomado de { $name }, es 0, y los hilos core pueden expirar. Sube el keep-alive, o desactiva la expiración de los hilos core.
   *[max-below-core] El tamaño máximo, { $max }, es menor que el tamaño core, { $core }. Sube max al menos a { $core }, o baja primero core.
} Java lo rechaza con una IllegalArgumentException.
import-refusal-keep-alive-cut-to-zero = El keep-alive, tomado de { $name }, es de { $millis } ms: un número sin unidad son milisegundos. Spring lo trunca a 0 segundos, y Java lo rechaza con «Core threads must have nonzero keep alive times». Añade la unidad, como en { $millis }s.
import-refusal-queue-needs-capacity = Una { $name } necesita una capacidad de 1 o más; si no, Java lanza una IllegalArgumentException. Para no tener cola, usa una SynchronousQueue.
import-refusal-queue-fills-heap = Una { $name } reserva toda su capacidad de golpe, así que esta cola lanzaría un OutOfMemoryError. Para una cola sin límite, usa una LinkedBlockingQueue.
import-refusal-out-of-range = { $setting ->
    [parallelism] El paralelismo
    [permits] El número de conexiones
    [timeout] El timeout de conexión en milisegundos
   *[queue] La capacidad de la cola
}, que viene de { $name }, debe estar entre { $least } y { $most }; si no, la aplicación no arrancaría.
import-refusal-range-needs-queue = Spring no admite un rango en pool-size sin queue-capacity: con una cola sin límite, el pool nunca crecería. Añade queue-capacity, o indica un solo tamaño.
import-refusal-no-such-setter = ThreadPoolTaskExecutor no tiene la propiedad «{ $name }», así que Spring no arrancaría. { $nearest ->
    [none] Quítala.
   *[other] ¿Quisiste decir «{ $nearest }»?
}
import-refusal-no-such-constructor = { $class } necesita un tamaño core, un tamaño máximo, un keep-alive, su unidad y una cola.
import-refusal-no-executor = En este texto no hay ningún executor. { $found ->
    [scheduler] Tiene un scheduler, que ejecuta tareas en momentos programados y no se importa.
    [connections] Solo tiene un pool de conexiones. Añade los ajustes de los hilos que lo usan, como server.tomcat.threads.max.
    [profiles] Algunas partes son de un perfil que no está activo. Elige uno con spring.profiles.active.
   *[nothing] Busca spring.task.execution o server.tomcat.threads en los ajustes, y ThreadPoolTaskExecutor, ThreadPoolExecutor o Executors en el código.
}
import-refusal-too-large = { $limit ->
    [bytes] Una importación puede tener como máximo { $most } bytes.
    [files] Una importación puede tener como máximo { $most } archivos.
    [nesting] Esto tiene más de { $most } niveles de anidamiento.
    [executors] Una importación puede tener como máximo { $most } executors.
   *[steps] Resolver esto llevaría más de { $most } pasos.
} Incluye solo la parte que configura el pool.
import-refusal-not-runnable = El simulador no puede ejecutar este valor de { $path }.

import-ask-property = El ajuste «{ $setting }» de «{ $executor }» necesita la propiedad { $name }, que no está definida aquí ni tiene valor por defecto.
import-ask-value = El ajuste «{ $setting }» de «{ $executor }» viene de { $name }, cuyo valor no está en el texto.
import-ask-parameter = El ajuste «{ $setting }» de «{ $executor }» viene del parámetro { $name }, y ninguna llamada del texto le da un valor.
import-ask-condition = El ajuste «{ $setting }» de «{ $executor }» depende de una condición sobre { $name }, cuyo valor no está en el texto.
import-ask-handler = «{ $executor }» tiene un handler de rechazo propio. Hasta que digas qué hace con la tarea, se supone que lanza una excepción.
import-ask-profile = El texto tiene ajustes o beans para perfiles. El activo es { $assumed }.
import-ask-processors = Un tamaño depende del número de procesadores, que se supone que es { $assumed }.

import-note-misspelt = { $key } no tiene efecto: nada lee una clave con ese nombre. ¿Quisiste decir { $nearest }?
import-note-unknown-key = { $key } no tiene efecto: Spring Boot no tiene esa clave. Quítala.
import-note-no-rejection-key = { $key } no tiene efecto: Spring Boot no tiene ninguna clave para la política de rechazo. Define el handler en un bean ThreadPoolTaskExecutorCustomizer.
import-note-removed-key = { $key } no tiene efecto en Spring Boot 3, que usa su valor por defecto. Aquí se lee como lo hacía Boot 2. Cámbiale el nombre a { $successor }.
import-note-superseded-key = { $key } no tiene efecto: la reemplazó { $successor }, que también está definida. Quítala.
import-note-ignored-when-virtual = { $key } no tiene efecto: con hilos virtuales cada tarea recibe un hilo nuevo, y no hay pool. Quítala, o desactiva los hilos virtuales.
import-note-only-when-virtual = { $key } no tiene efecto: es para el executor que Spring Boot usa con hilos virtuales. Quítala, o actívalos.
import-note-not-positive = { $key } no tiene efecto: Spring Boot ignora los valores menores que 1, y queda el valor por defecto de Tomcat. Ponle 1 o más.
import-note-spare-above-max = Tomcat no mantiene más hilos de reserva que su max de { $max }. Baja los hilos de reserva, o sube el max.
import-note-trailing-space = El valor de { $key } termina en un espacio, que aquí se omite. Spring Boot lo conserva: pasa a formar parte de un nombre, e invalida una duración. Bórralo.
import-note-keep-alive-cut = Spring trunca { $name } a segundos enteros, así que queda en { $seconds } s. Un número sin unidad son milisegundos: añade una, como en 60s.
import-note-boots-pool-is-off = Las claves spring.task.execution no tienen efecto: Spring Boot no crea su propio pool si existe tu bean «{ $bean }». Aquí se muestra cómo sería. Construye tu bean con ThreadPoolTaskExecutorBuilder, o pon spring.task.execution.mode=force.
import-note-after-initialize = { $name } no tiene efecto: va después de initialize(), cuando el pool ya está creado. Ponlo antes de esa llamada.
import-note-changed-later = { $name } cambia el pool mientras está en marcha. El escenario tiene el pool tal como arranca.
import-note-not-injected = { $name } no tiene aquí su @Value: Spring no inyecta campos estáticos, y los demás solo después del constructor y de los inicializadores. Recíbelo como parámetro del constructor o del método @Bean.
import-note-handed-on = «{ $executor }» se pasa a { $name }, que no está en el texto. Si ese código cambia sus ajustes, añádelo.
import-note-not-simulated = «{ $executor }» usa { $name }, cuyas reglas de orden o de admisión no se simulan. Aquí su cola va por orden de llegada.
import-note-scheduler = { $name } es para un scheduler, que ejecuta tareas en momentos programados y no se importa.
import-note-foreign-subclass = { $class } no está en el texto, y se supone que es una subclase que mantiene las reglas de su clase padre. Si las cambia, añádela.
import-note-dormant = «{ $executor }» { $cause ->
    [profile] es de un perfil que no está activo, así que la aplicación no lo crea.
    [property] está desactivado por su @Conditional…, así que la aplicación no lo crea.
   *[never-called] se crea en un código al que no llama nada del texto.
} { $fate ->
    [kept] Se muestra cómo sería.
   *[dropped] Se omite.
}
import-note-unused-answer = Nada en el texto necesita { $name }.

import-default = valor por defecto de { $library }
import-via = { $role ->
    [answer] de tu respuesta para { $name }
    [unset] el valor por defecto de { $name }, que está sin definir
    [uninjected] lo que vale { $name } antes de que Spring lo inyecte
   *[written] de { $name }
}

import-hint-answer = Indícalo con --set { $option }
import-hint-fix = Para verlo arreglado: --set { $option }
import-hint-show = Para ver qué pasa de verdad: --set { $option }
import-hint-change = Para cambiarlo: --set { $option }
export-left-out = Esta notación no puede expresar: { $keys }.
export-no-such-kind = Esta notación no tiene executors del tipo de «{ $executor }».
export-which-executor = Elige un executor con --executor. El escenario tiene: { $names }.
