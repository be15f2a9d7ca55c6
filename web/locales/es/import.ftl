import-panel = Pega tu configuración
    .close = Cerrar la importación
    .choose = Elegir archivos
    .example = Probar un ejemplo
    .clear = Borrar
    .files = Archivos
    .remove = Quitar { $name }
    .privacy = Nada sale de esta pestaña. Solo se usan los ajustes del pool.
import-text = Tu configuración
    .name = Texto pegado
    .placeholder =
        Pega o arrastra cualquiera de estos, entero o en parte:

        application.yml o application.properties
        un método @Bean o una clase, en Java o Kotlin
        XML de Spring

        Puedes juntar varios, como tus ajustes y la clase que los lee.
import-status =
    .running = Ya está en pantalla, con una ráfaga de tareas.
    .adjust = Ajustar
    .watch = Verlo
    .asking = Responde a esto y se ejecutará.
    .refused = Así no se puede ejecutar.
    .unreadable = No se pudo leer { $name }. Si es una carpeta, elige los archivos que contiene.
import-spot = línea { $line }
    .file = { $name }:{ $line }
import-values =
    .setting = Ajuste
    .value = Valor
    .origin = De dónde viene
    .answer = tu elección para
import-label =
    .handler = El handler
    .processors = Procesadores
import-handler =
    .abort = lanza RejectedExecutionException
    .caller-runs = ejecuta la tarea él mismo
    .discard = descarta la tarea, o solo la anota en el log
    .discard-oldest = descarta la tarea más antigua de la cola
    .custom = lanza otra excepción
import-taken = Se ejecuta como si tus ajustes tuvieran
    .undo = Deshacer
