problem-not-a-lesson = Esto no es una lección. El archivo de una lección tiene la línea «lesson: 1».
problem-lesson-version = Este Poolscope lee lecciones de la versión 1, no de la { $found }.
problem-not-a-control = Un control tiene «options», o bien «sets» con un «min» y un «max» que no sea menor.
problem-no-such-place = No hay nada en «{ $path }».
problem-not-one-right = Debe haber exactamente una opción correcta, pero la ejecución da { $found }, que { $count ->
    [0] no encaja con ninguna
   *[other] encaja con { $count }
}.
problem-figure-differs = La ejecución da { $found }.
problem-run-is-over = Para entonces la ejecución ya terminó. Su último instante es { $end }.
problem-passed-at-once = El reto se supera sin cambiar nada. Haz más exigente un objetivo, o parte de unos ajustes peores.
problem-not-an-answer = Esto no es ni el archivo ni el enlace de una respuesta.
problem-other-lesson = Esta respuesta es de otra lección, «{ $found }».
