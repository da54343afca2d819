import_text = Texto del puzle
import_example =
    Un bloque por línea, por ejemplo
    { "" }
    rojo verde azul blanco rojo rojo
    GWRBRR
    { "" }
    También sirven hojas de cálculo y JSON.
    { "" }
    O un conjunto de nueve colores:
    { "" }
    tricube: straight 1 2 3
    name: /:Z[yz
import_empty = Pega o escribe un puzle, abre un archivo o arrástralo aquí.
import_unsaved = Este navegador no guardará el texto. Conserva una copia.
import_open = Abrir archivo
import_accept = Usar este puzle
import_fix = Corregir

import_tower_size = { $colours ->
    [one] { $blocks }, { $colours } color
   *[other] { $blocks }, { $colours } colores
}
import_order_assumed = Orden de caras (supuesto: revisa los desarrollos)
import_order_stated = Orden de caras (según el texto)
import_order_chosen = Orden de caras (elegido por ti)

import_question = { $count ->
    [one] <b>¿Está aquí tu puzle?</b>
   *[other] <b>¿Está aquí tu puzle?</b> Puedes elegir entre { $count } interpretaciones.
}
import_choose_kind = { $kind ->
    [cubes] Leer como cubos
    [slices] Leer como triángulos
    [tetrahedra] Leer como tetraedros
    [octahedra] Leer como octaedros
    [dodecahedra] Leer como dodecaedros
    [icosahedra] Leer como icosaedros
   *[other] Leer como «{ $kind }»
}
import_choose_layout = { $layout ->
   *[rows] Cada fila es un cubo
    [columns] Cada columna es un cubo
    [pairs] Tres filas de pares son un cubo
}
import_choose_comment = Omitir la línea { $line }
import_reconsider = Elegir de nuevo
