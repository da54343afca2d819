# The ready puzzles. A line about one must give no answer away.

ready_instant_insanity = Instant Insanity
ready_instant_insanity_about = The famous one
ready_simoson_octahedra = Simoson's octahedra
ready_simoson_octahedra_about = A reconstruction of “A Greater Tantalizer”
ready_simoson_cubes = Simoson's cubes
ready_simoson_cubes_about = The warm-up in the same paper
ready_schossow = Schossow's card suits
ready_schossow_about = Patented in 1900
ready_carteblanche = Carteblanche's Tantalizer
ready_carteblanche_about = The first solved with a graph, in 1947
ready_mutando = Mutando
ready_mutando_about = Heavy on green
ready_drive_ya_crazy = Drive Ya Crazy
ready_drive_ya_crazy_about = Six colours on every cube
ready_fools_errand = Fool's Errand
ready_fools_errand_about = Impossible. Can you say why?
ready_six_pyramids = Six Pyramids
ready_six_pyramids_about = No opposite faces, so no graph
ready_zigzag = Zigzag
ready_zigzag_about = Ten sides, face on face
ready_beads = Four Beads
ready_beads_about = Ten sides, threaded on a rod
ready_pizza_stack = Pizza Stack
ready_pizza_stack_about = Three turns each, and no flipping
ready_half_baked = Half-Baked
ready_half_baked_about = Impossible. Which slices are to blame?
ready_figure_1 = Farhi's nine colours
ready_figure_1_about = The classic set, from Farhi’s paper
ready_figure_1_bent = Farhi's set, bent
ready_figure_1_bent_about = The same, with its long piece bent
ready_plenty = Plenty
ready_plenty_about = A gentle start
ready_needle = The Needle
ready_needle_about = The straight set with the fewest ways
ready_nothing = Nothing Doing
ready_nothing_about = Impossible, straight or bent
ready_starts_like = It starts like the shop’s “{ $cube }” cube
ready_amber = Amber
ready_sugar_lump = Sugar Lump
ready_pebble = Pebble
ready_chalk = Chalk
ready_flint = Flint
ready_slate = Slate
ready_jasper = Jasper
ready_garnet = Garnet
ready_opal = Opal
ready_topaz = Topaz
ready_agate = Agate
ready_quartz = Quartz
ready_basalt = Basalt
ready_onyx = Onyx
ready_obsidian = Obsidian
ready_granite = Granite
ready_enigma_362 = Enigma 362
ready_enigma_362_about = From New Scientist, 1986
ready_head_over_heels = Head over Heels
ready_head_over_heels_about = A gentle start
ready_three_squares = Three Squares
ready_three_squares_about = All six faces
ready_second_thoughts = Second Thoughts
ready_second_thoughts_about = With a fresh start
ready_two_cubes = Two cubes
ready_two_cubes_about = The warm-up
ready_three_cubes = Three cubes
ready_three_cubes_about = One cube more
ready_three_tricky_cubes = Three tricky cubes
ready_three_tricky_cubes_about = Guessing starts to fail
ready_four_octahedra = Four octahedra
ready_four_octahedra_about = Six sides, and the order matters
ready_two_to_go = Two to Go
ready_two_to_go_about = Eleven pieces are in place
ready_four_to_go = Four to Go
ready_four_to_go_about = Nine pieces are in place
ready_six_to_go = Six to Go
ready_six_to_go_about = Seven pieces are in place
ready_eight_to_go = Eight to Go
ready_eight_to_go_about = Five pieces are in place
ready_ten_to_go = Ten to Go
ready_ten_to_go_about = Three pieces are in place
ready_few_and_far = Few and Far
ready_few_and_far_about = Not many ways work
ready_first_look = First Look
ready_first_look_about = Two faces, and one twist
ready_round_the_corner = Round the Corner
ready_round_the_corner_about = Three faces
ready_upside_down = Upside Down
ready_upside_down_about = The same digits, the other way up
ready_crossroads = Crossroads
ready_crossroads_about = Two numbers share a face
ready_over_the_top = Over the Top
ready_over_the_top_about = Three clues
ready_there_and_back = There and Back
ready_there_and_back_about = Some faces are read twice

untitled_tower = Untitled tower
untitled_nine = Untitled set
untitled_happy = Untitled cube
untitled_digit = Untitled riddle

## Titles that the app gives to new puzzles.

title_tower = { $solid ->
       *[cube] { $grade } cubes, no. { $seed }
        [octahedron] { $grade } octahedra, no. { $seed }
        [tetrahedron] { $grade } tetrahedra, no. { $seed }
        [dodecahedron] { $grade } dodecahedra, no. { $seed }
        [icosahedron] { $grade } icosahedra, no. { $seed }
        [slice] { $grade } slices, no. { $seed }
    }
title_nine = Nine colours, no. { $seed }
title_happy = { $grade } { $side }×{ $side }, no. { $seed }
title_digit = Digit cube, no. { $seed }
# A class of nine-colour sets: a row of Farhi's table.
title_class = Class { $number }
title_homework = Homework no. { $number }
# $month is a number from 1.
title_day = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
title_daily_tower = Daily tower, { $day }
title_daily_nine = Daily nine colours, { $day }
title_daily_happy = Daily Happy Cube, { $day }
title_daily_digit = Daily riddle, { $day }
title_changed = { $title } (changed)
title_easy = Easy
title_medium = Medium
title_hard = Hard
title_impossible = Impossible
