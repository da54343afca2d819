# The study of which Happy Cube is harder.
# A message that starts in lower case follows "Line 3: ".

## A table of times that cannot be read

study_too_many_students = a table holds at most { $most } students.
study_no_times = There are no times here. Write them in seconds, or as m:ss.
study_too_few_cubes = Times for two cubes or more are needed: a row for each student, and a column for each cube, in seconds or as m:ss.
study_too_many_cubes = There are { $found } columns of times, and the limit is { $most } cubes. Students go in rows.
study_too_many_columns = there are too many columns. Students go in rows.
study_cubes_in_rows = This table has a row for each cube. Give it a row for each student, and a column for each cube.
study_second_header = these headings differ from the first. Put all the students under one row of headings.
study_other_delimiter = this row’s cells are not parted as those of the other rows are.
study_width_spaced =
    { $found ->
        [one] this row has { $found } cell, not { $expected }. Part the cells with commas, or write - for a blank.
       *[other] this row has { $found } cells, not { $expected }. Part the cells with commas, or write - for a blank.
    }
study_width = this row has { $found } cells, not { $expected }. Give every column a heading, and write 62.5 rather than 62,5.
study_no_heading = column { $column } has times but no heading. Name its cube.
study_same_heading = two columns are headed “{ $heading }”. Rename one.
study_not_a_time = “{ $cell }”, under “{ $heading }”, is not a time. Write seconds or m:ss, or leave it blank.
study_zero = “{ $cell }”, under “{ $heading }”, is no time at all. If the cube was not solved, leave it blank.
study_too_long = “{ $cell }”, under “{ $heading }”, is longer than a day.
study_past_sixty = “{ $cell }”, under “{ $heading }”, has more than 59 after its colon.
study_thousands = “{ $cell }”, under “{ $heading }”, could be thousands or thousandths. Leave out the mark, or round it.

## What was assumed or skipped

study_row_skipped = Line { $line }, “{ $label }”, was skipped.
study_no_time_read = Line { $line }, “{ $text }”, was skipped: no time could be read in it.
study_column_empty = Column “{ $heading }” was skipped: it is empty.
study_column_skipped = Column “{ $heading }” was skipped: it does not hold a cube’s times.
study_padded = { $written } was read as { $meant }, in minutes: spreadsheets add the :00.
study_numbered = Numbers were taken for the paper’s cubes, in the maker’s order.
# $names is a list of the next message.
study_unknown_cubes = Ranked, but with no indicators to compare: { $names }. Head a column with the name of one of the paper’s cubes, a ready cube, or one in My puzzles.
study_quoted_name = “{ $name }”
study_unnamed_cube = Column { $number }

## Questions, and their answers

study_ask_column = Does the column “{ $heading }” hold a cube’s times?
study_ask_row = Is line { $line }, “{ $label }”, a student?
study_ask_time = What does “{ $example }” mean?
study_is_cube = It is a cube
study_is_no_cube = Leave the column out
study_is_student = It is a student
study_is_no_student = Leave the line out
study_minutes_point_seconds = Minutes and seconds
study_minutes = Minutes
study_seconds = Seconds
study_hours = Hours, minutes and seconds
study_hundredths = Minutes, seconds and hundredths
study_totals =
    { $students ->
        [one] { $students } student
       *[other] { $students } students
    }, { $cubes ->
        [one] { $cubes } cube
       *[other] { $cubes } cubes
    }, { $blanks ->
        [one] { $blanks } blank
       *[other] { $blanks } blanks
    }
# $means is a list of the next message.
study_preview_means = Mean times: { $means }
study_named_value = { $name } { $value }

## Measures: a name and, for those that have no symbol in the paper, what is counted

study_first_fits = First fits
study_ways_to_join = Ways to join { $pieces }
study_ways_to_finish = Ways to finish
study_dead_ends = Dead ends
study_early_choices = Early choices
study_tree_size = Tree size
study_tree_size_detail = nodes in all
study_probability = First-try chance
study_steps = Steps
study_steps_detail = on average
study_good_ends = Ends that solve it
study_makers_order = Maker’s order
study_makers_order_detail = in the boxes

## Rankings: a heading, and a name

study_mean = Mean
study_mean_name = the ranking by mean time
study_trimmed = Trimmed
study_trimmed_name = the ranking by trimmed mean
study_median = Median
study_median_name = the ranking by median time
study_clusters = Clusters
study_clusters_name = the ranking by clusters
study_maker = Maker
study_maker_name = the maker’s order
# A place that several cubes share.
study_tied_place = { $place }=

## Captions

study_repeat = <b>Repeat the study.</b> Time each student on each cube, in a random order, after two cubes for practice; Homework can do that for you. The table stays on this computer.
study_on_cubes = <b>Each cube’s indicators.</b> For the paper’s cubes, the first two are as it prints them. The rest follow our reading of its greedy tree.
study_nothing_to_compare = <b>There is nothing to compare.</b> That takes three cubes with indicators, which do not all tie.
study_agreement =
    { $verdict ->
        [well] <b>“{ $measure }” agrees well with { $ranking }:</b>
        [partly] <b>“{ $measure }” agrees in part with { $ranking }:</b>
        [against] <b>“{ $measure }” runs against { $ranking }:</b>
       *[little] <b>“{ $measure }” says little about { $ranking }:</b>
    } { $spearman } by Spearman’s score and { $kendall } by Kendall’s, on a scale from −1 to 1. With { $cubes } cubes, small differences mean little.
study_no_components = <b>There are no components:</b> these cubes do not differ.
study_component_of_times = <b>The first component explains { $share } of the variance.</b> It is the one scale of the cubes that best fits every student’s times.
study_component_of_ranks = <b>The first component explains { $share } of the variance.</b> It is the one scale that best fits all the indicators and rankings.
study_extremes =
    By median time, <b>{ $easiest }</b> { $easiest_count ->
        [one] is easiest
       *[other] tie for easiest
    } and <b>{ $hardest }</b> { $hardest_count ->
        [one] is hardest.
       *[other] tie for hardest.
    }
study_all_tie = By median time, all the cubes tie.
study_on_trimming = The trimmed mean leaves out the fastest and the slowest tenth.

## Figures

study_dendrogram = A dendrogram: { $tree }.
study_branches = ({ $first } with { $second })
study_along_component = The cubes along the first component: { $names }.
study_plot = { $measure }, from the easiest cube: { $values }.
study_plot_open_cube = The open cube: { $value }.
study_easiest = easiest
study_hardest = hardest
study_axis = { $measure } ({ $detail }). Harder to the right
study_open_cube = { $name }: { $value }
study_open_cube_off_scale = { $name }: { $value }, off the scale
study_first_component = First component: { $share }
study_second_component = Second component: { $share }
study_gap_axis = Typical gap between a student’s times

## Pages

study_whose_times = Whose times
study_papers_students = The paper’s students
study_your_class = Your class
study_pages = Pages of the study
study_times = Times
study_plot_page = Plot
study_rankings = Rankings
study_cubes = Cubes
study_components = Components
study_plot_title = “{ $measure }” and { $ranking }
study_map_title = The cubes, mapped

## The table of times

study_table = Table of times
study_table_example =
    Student, Watt, Newton, Rubens
    Ada, 1:35, 80, 4:10
    Bo, 2:05, , 312
study_form = Paste from a spreadsheet: a row for each student, and a column for each cube, headed with its name. Times are in seconds or m:ss. Leave a blank where a cube was not solved.
study_open_file = Open a file
study_unsaved = This browser will not store the table. Keep a copy of it.
study_try_example = Try made-up times
study_see_results = See the results
study_actions = Actions
study_what_was_read = What was read

## Tables of results

study_credit = Rankings by 120 students, from “Which is harder?” by Szilárd András, Kinga Sipos and Anna Soós.
study_agreement_title = Agreement
study_indicator = Indicator
study_agreement_cell = { $measure } and { $ranking }: { $value }
study_agreement_key = Choose a number to plot it.
study_coefficient = Coefficient
study_spearman = Spearman
study_kendall = Kendall
study_places_title = Places, from easiest
study_cube = Cube
study_solvers = Students
study_places_key = An = marks a tie. Times are m:ss, of the students who solved that cube.
study_indicators_title = Indicators
study_indicators_key = The ways and the dead ends are counted in the tree of attempts.
study_components_title = Principal components
study_components_key = Under the variance is each row’s correlation with the component.
study_components_of = Components of
study_ranks = Ranks
study_component = Component
study_first = First
study_second = Second
study_third = Third
study_fourth = Fourth
study_variance = Variance
study_so_far = So far
