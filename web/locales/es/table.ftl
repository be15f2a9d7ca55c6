table-close = Cerrar la tabla
table-empty = Todavía no hay nada que mostrar.
table-rows = Filas { $from } a { $to } de { $all }
    .previous = Filas anteriores
    .next = Filas siguientes
