no-sizes = Este executor no tiene tamaño que ajustar: cada tarea recibe un hilo.
setting-parallelism = Paralelismo
    .hint = Cuántos workers intenta mantener activos.
setting-concurrency-limit = Límite de concurrencia
    .hint = Máximo de tareas en marcha a la vez.
setting-min-spare = Mín. de reserva
    .hint = Hilos prearrancados, que nunca expiran.
setting-max-threads = Máx. de hilos
    .hint = Tomcat crece hasta aquí antes de encolar.
setting-max-connections = Máx. de conexiones
setting-accept-count = Backlog (acceptCount)
setting-loops = Event loops
    .hint = Cada uno es un hilo para muchas conexiones.
setting-thread-cap = Tope de hilos
    .hint = Al alcanzarlo, las tareas se encolan.
setting-own-queue = Cola de cada hilo
    .hint = Cuántas tareas pueden esperar a cada hilo.
setting-carriers = Carriers
    .hint = Los hilos reales que ejecutan los virtuales.
setting-virtual-threads = spring.threads.virtual.enabled
setting-cpus = Procesadores
setting-context-switch = Costo del cambio de contexto
    .hint = Los hilos reales usan los procesadores del equipo, y pagan su costo real.
setting-jdk = Versión de Java
    .jdk17 = JDK 17
    .jdk21 = JDK 21
    .jdk25 = JDK 25
setting-permits = { $kind ->
    [connections] Conexiones de «{ $name }»
   *[other] Permisos de «{ $name }»
}
