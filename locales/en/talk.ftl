# Teach, talks and the race.

teach = Teach
teach_talks_about = Give a ready talk with a clicker, or make your own.
teach_homework = Homework
teach_homework_about = Set each student a puzzle of their own, and mark what they hand in.
teach_figures_about = Download this puzzle’s pictures, for slides or a handout.

## The list of talks

talks = Talks
talks_ready = Ready to give
talks_own = Your talks
talks_none = Start a talk, and add any view of any puzzle to it as a scene.
talks_new = New talk
talks_open_file = Open a talk’s file
talks_all = All talks
talk_untitled = Untitled talk
talk_scene_count = { $count ->
        [0] No scenes yet
        [one] { $count } scene
       *[other] { $count } scenes
    }
talk_give = Give the talk
talk_see_scenes = Scenes
talk_edit = Edit

## One talk

talk_title = Title
talk_heading = Heading of scene { $number }
talk_heading_prompt = Heading, if you want one
talk_how_to_add = To add another view, close this box, go to the view, and come back to Talks.
talk_add_view = Add this view
talk_add_race = Add a race on this puzzle
talk_start_at = Start at scene { $number }
talk_move_up = Move scene { $number } up
talk_move_down = Move scene { $number } down
talk_remove_scene = Remove scene { $number }
talk_remove = Remove the talk
talk_copy = Make my own copy
talk_send = Send as a link
talk_download = Download as a file
talk_link_opens = It starts the talk, and anyone who opens it can keep a copy.
talk_scene_removed = Scene { $number } was removed.
talk_removed = “{ $title }” was removed.
talk_not_stored = This browser will not store the talk. Send it as a link or download it, or it will be lost with this tab.
talk_not_downloaded = The browser would not download the file. Send the talk as a link instead.

## Files and links that do not open

talk_other_file = This file is not a talk. A talk’s first line is “tantalizer talk 1”.
talk_newer = This talk was made by a newer Tantalizer. Reload the page to get it.
talk_too_large = A talk can hold at most { $kilobytes } kB, and this one would hold more.
talk_too_many_scenes = A talk can have at most { $most } scenes, and this one would have more.
talk_long_heading = The words on line { $line } are longer than { $most } characters.
# $cause is a sentence.
talk_bad_link = The link on line { $line } does not open. { $cause }
link_is_talk = This link is to a talk, not to a puzzle. Open it in the browser’s address bar.
link_invalid_talk = The talk in this link is not valid.

## Giving a talk

talk_place = { $scene } of { $scenes }
talk_steps = Steps of the talk
talk_keep = Keep this talk
talk_full_screen = Full screen
talk_end = End the talk (Esc)

## The race

race_title = Race
race_scan = <b>Scan the code</b>, and wait for the start.
race_get_ready = <b>Get ready…</b>
race_running = <b>Go!</b> When you have solved it, hold up your phone.
race_stopped = <b>The clock has stopped.</b> Who is holding up a card?
race_hold_up = Hold this up!
race_put_down = Put it down
