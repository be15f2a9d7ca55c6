table-close = 표 닫기
table-empty = 아직 표시할 내용이 없습니다.
table-rows = 전체 { $all }행 중 { $from }~{ $to }행
    .previous = 이전 행
    .next = 다음 행
