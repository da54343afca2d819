import_text = Texto do puzzle
import_example =
    Um bloco por linha, como
    { "" }
    vermelho verde azul branco azul azul
    GWRBRR
    { "" }
    Planilhas e JSON também servem.
    { "" }
    Ou um conjunto de nove cores:
    { "" }
    tricube: straight 1 2 3
    name: /:Z[yz
import_empty = Cole ou escreva um puzzle, abra um arquivo ou arraste um para cá.
import_unsaved = Este navegador não vai guardar o texto. Faça uma cópia dele.
import_open = Abrir arquivo
import_accept = Usar este puzzle
import_fix = Corrigir

import_tower_size = { $colours ->
    [one] { $blocks }, { $colours } cor
   *[other] { $blocks }, { $colours } cores
}
import_order_assumed = Ordem das faces (suposta: confira as planificações)
import_order_stated = Ordem das faces (como diz o texto)
import_order_chosen = Ordem das faces (sua escolha)

import_question = { $count ->
        [one] <b>Seu puzzle está aqui?</b>
       *[other] <b>Seu puzzle está aqui?</b> Há { $count } interpretações para escolher.
    }
import_choose_kind = { $kind ->
    [cubes] Ler como cubos
    [slices] Ler como triângulos
    [tetrahedra] Ler como tetraedros
    [octahedra] Ler como octaedros
    [dodecahedra] Ler como dodecaedros
    [icosahedra] Ler como icosaedros
   *[other] Ler como “{ $kind }”
}
import_choose_layout = { $layout ->
   *[rows] Cada linha é um cubo
    [columns] Cada coluna é um cubo
    [pairs] Três linhas de pares são um cubo
}
import_choose_comment = Ignorar a linha { $line }
import_reconsider = Escolher de novo
