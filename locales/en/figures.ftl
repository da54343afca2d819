# Figures: the dialog, the command, and the comments in a TikZ file.

## The dialog

figures = Figures
figures_subjects = What it shows
figures_preview = Preview: { $name }
figures_inks = Inks
figures_colour = Colour
figures_grey = Grey
figures_format = Format
figures_svg = SVG
figures_png = PNG
figures_tikz = TikZ
figures_about_svg = Sharp at any size. For web pages, slides and drawing programs.
figures_about_png = For programs that take no SVG.
figures_about_tikz = For LaTeX. It needs no package but tikz.
figures_overlays = Beamer overlays: { $count } slides
figures_download = Download
figures_copy = Copy
figures_copied = Copied.
figures_not_copied = The browser would not copy it. Download it instead.

## What a figure shows

figure_search = Search
figure_component = Component
figure_map = Map
figure_components = Map, apart
figure_dual = Dual graph
figure_nets = Nets
figure_pieces = Pieces
# The title inside a file, such as “Instant Insanity: Graph”.
figure_title = { $puzzle }: { $subject }

figure_which_map = Which map
figure_which_solution = Which solution
figure_which_component = Which component
figure_which_block = Which block
figure_block = Block { $block }
figure_as_played = None: as you have stacked it
figure_no_map = None: the block alone
figure_no_path = None: the tree alone
figure_map_on_show = The one on show

## Why a figure is missing

figure_answers_hidden = The graph and its parts are yours to find, so they are not here.
figure_long_search = This tower needs a long search. Let Solve finish it, and then its answer will be here too.
figure_missing = This puzzle has no such figure.
figure_no_such_map = There is no map { $number }: the list ends at { $count }.
figure_no_such_component = There is no component { $number }: the list ends at { $count }.
figure_no_such_block = There is no block { $number }: the tower has { $count }.
figure_too_large_for_tex = This figure has { $count } shapes, and TeX has room for about { $most }. Use SVG instead.
figure_stand_ins = { $count ->
    [one] pdfLaTeX has no font for “{ $symbol }”, so a small letter stands in for it. You can change that at the top of the file.
   *[other] pdfLaTeX has no font for { $count } of the symbols, such as “{ $symbol }”, so small letters stand in for them. You can change that at the top of the file.
}

## Comments in a TikZ file

figure_tex_needs = Needs the tikz package.
figure_tex_needs_beamer = Needs the tikz package, and a Beamer frame.
figure_tex_vertices = The vertices. Move one, and its edges follow.
figure_tex_edges = The edges. Each has a named point on it.
figure_tex_stand_ins = If your fonts have these symbols, put them in place of the letters.

## The command

command_figure_choose = For this puzzle, --of can be { $subjects }.
command_figure_unsolved = To draw it as Play starts, add --unsolved.
command_figure_idle = { $option } does not apply to --of { $subject }
command_figure_overlays_need_tikz = --overlays needs --format tikz
command_figure_no_steps = this figure has no steps, so it can have no overlays
command_figure_timed_out = time ran out before the search had found what the figure shows
command_figure_searching = Searching
