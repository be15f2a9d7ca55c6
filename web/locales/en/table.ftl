## The table behind a chart

table-close = Close the table
table-empty = There is nothing to show yet.
table-rows = Rows { $from } to { $to } of { $all }
    .previous = Earlier rows
    .next = Later rows
