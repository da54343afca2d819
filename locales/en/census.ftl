# Harary's census: how many different games of cubes there are, and how many solutions they have.

census_pages = Pages of the census
census_formula_page = The formula
census_plot_page = Every game
census_size = Size of a game
census_fewer_cubes = Fewer cubes
census_more_cubes = More cubes

## The formula. Each step is a count, and the reason for it. A game has as many colours as $blocks.

census_formula_caption = <b>How many different games are there?</b> Harary said that a formula is easy, and gave none. This is Burnside’s lemma: take the average number of sets that a renaming leaves unchanged.
census_steps_title = Counting the games
census_pairs = { $count ->
    [one] { $count } pair
   *[other] { $count } pairs
}
census_pairs_reason = { $blocks ->
    [one] Two opposite faces may be alike or not, and there is one colour.
   *[other] Two opposite faces may be alike or not, and there are { $blocks } colours.
}
census_kinds = { $count ->
    [one] { $count } kind of cube
   *[other] { $count } kinds of cube
}
census_kinds_reason = Only its three pairs matter. They may repeat, and their order does not count.
census_sets = { $count ->
    [one] { $count } set
   *[other] { $count } sets
}
census_sets_reason = { $blocks ->
    [one] Choose { $blocks } kind in the same way: with repeats, in any order.
   *[other] Choose { $blocks } kinds in the same way: with repeats, in any order.
}
census_renamings = { $count ->
    [one] { $count } renaming
   *[other] { $count } renamings
}
census_renamings_reason = Renaming the colours makes no new game. But we cannot just divide: some sets come back unchanged, so their games have fewer copies.
census_games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
census_games_reason = Count the sets that each renaming leaves unchanged, and add. Now every game is counted equally often, so divide: { $sum } ÷ { $renamings }.

## Burnside's sum

census_sum_title = Burnside’s sum
census_column_renaming = Renaming
census_column_count = How many
census_column_unchanged = Sets unchanged
census_no_change = No change
census_total = Total
census_sum_key = (AB) swaps two colours; (ABC) turns A into B, B into C and C into A. A set is unchanged if its cubes only change places. The total adds each row’s sets once for each renaming of its kind.

## The plot

census_plot_title = Games, by number of solutions
census_plot_key = Each line is ten times the last. A number that no game has gets no bar.
census_axis = Solutions
census_all_bars = All bars
census_progress = { $games ->
    [one] Solved { $solved } of { $games } game…
   *[other] Solved { $solved } of { $games } games…
}
# There is one game only when there is one cube.
census_plot_caption = { $blocks ->
    [one] <b>Of the { $games } game with { $blocks } cube, { $solvable } can be solved,</b> and { $unique } in just one way. Choose a bar to see an example.
   *[other] <b>Of the { $games } games with { $blocks } cubes, { $solvable } can be solved,</b> and { $unique } in just one way. Choose a bar to see an example.
}
census_solutions = { $count ->
    [one] { $count } solution
   *[other] { $count } solutions
}
# $solutions is such as "5 solutions".
census_bar_name = { $games ->
    [one] { $solutions }: { $games } game
   *[other] { $solutions }: { $games } games
}

## The example

census_example_heading = An example
census_example = The example
census_bar = Bar
census_fewer_solutions = Fewer solutions
census_more_solutions = More solutions
census_play = Play it
# $cubes is a list of each cube's letters.
census_example_cubes = Its cubes: { $cubes }
census_example_title = { $solutions ->
    [one] A game with { $solutions } solution
   *[other] A game with { $solutions } solutions
}
census_bar_games = { $games ->
    [one] { $games } such game; { $colourful } with every colour on every cube.
   *[other] { $games } such games; { $colourful } with every colour on every cube.
}
census_bar_games_so_far = { $games ->
    [one] So far, { $games } such game; { $colourful } with every colour on every cube.
   *[other] So far, { $games } such games; { $colourful } with every colour on every cube.
}
