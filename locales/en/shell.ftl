# The header, the dialogs and the controls that every family shares.

app_name = Tantalizer

backup_needed = This browser is not storing your work, so it lasts only as long as this tab. Keep the link, or download a backup from My puzzles.
backup_not_saved = The browser would not make the file.
backup_nothing_new = This browser already has everything in that backup.
backup_open = Open a backup
backup_restored = <b>The backup has been added</b> to what was here.
backup_restored_for_now = <b>The backup is open in this tab,</b> but this browser will not store all of it. Keep the file.
backup_save = Download a backup
backup_saved = The backup holds all that this browser has kept: games, lessons, puzzles, homework and times. Open it here on another machine.
backup_unreadable = The browser could not read this file.

code_dense = This is a long link, so its code is fine: scan it from near the screen.
code_scan = Scan to open this puzzle, just as it is now.
code_too_long = This link is too long for a QR code. Use Share, and send it instead.

dialog_close = Close
dialog_hand_in = Hand in
dialog_homework = Homework
dialog_import = Bring your own puzzle

draft_mend = Mend it
draft_reminder = The text has an error, so this is the puzzle as it last was.

edit_can_mend = You can mend it in Edit.
edit_keep = Add to my puzzles
edit_make = Make it
edit_save = Download
edit_swatches = Colour to paint with
edit_title = Title
edit_tools = The puzzle

embed_open = Open in Tantalizer
embed_title = A Tantalizer puzzle

export_failed = The browser would not make that file. Try another kind.
export_text = Puzzle as text
export_title = Download

family_digit = Digit cube
family_happy = Happy Cubes
family_nine = Nine colours
family_tower = Towers

header_code = QR code (Q)
header_family = Family
header_mode = Mode
header_present = Present
header_stop_presenting = Stop presenting (Esc)
header_theme = Light or dark

help = Help
help_about = About Tantalizer, with its sources and credits
help_blank = blank the screen, in Present
help_clicker = a clicker’s step on and back
help_code = show the link as a QR code
help_edit = Enter a puzzle that you own, or make a new one.
help_general = Press the puzzle’s title to choose another, or to go back to earlier work. The address always holds what you see, so you can bookmark it or send it on.
help_hint = hint
help_keys_in_play = Keys in Play
help_learn = Work through the mathematics, a step at a time.
help_list = choose from Solve’s list
help_other_keys = Other keys
help_pause = play or pause an animation
help_play = Solve it by hand. Hint helps a little, and then more.
help_self = this sheet
help_solve = See every solution, and watch one being built.
help_step = step back or on, in Solve and Learn
help_undo = undo, redo
help_undo_edit = undo, in Learn and Edit

import = Import

kept = <b>Added to My puzzles.</b> Find it under the puzzle’s title.
kept_as_version = <b>Added to My puzzles,</b> as version { $version } of this title. The earlier ones are there too.
kept_refused = <b>This browser will not keep puzzles.</b> Share the link, or download a file.
kept_unfinished = <b>Not added:</b> the text has an error. Mend it first, or download it as a text file.

key_clicker = PgDn PgUp
key_pause = Space
key_undo_edit = Ctrl+Z

keys_more = more keys

lesson_show = Show me
lesson_stages = Stages of the lesson
lesson_steps = Steps

linked_work = This work came with the link. Yours is safe.
linked_work_leave = Show mine
linked_work_stay = Stay with this work

list_label = Choose one to show

menu = Menu
menu_app = Tantalizer
menu_game = This game
menu_hide_clock = Hide the clock
menu_show_clock = Show the clock

mode_edit = Edit
mode_learn = Learn
mode_play = Play
mode_solve = Solve

new_puzzle = New puzzle

no = No

page_title = { $puzzle } · Tantalizer

panel_switch = Panel

paper_a4 = A4
paper_letter = Letter

picker_daily = Today’s puzzle
picker_daily_about = The same for everyone, and new at midnight
picker_days_running = { $count ->
        [one] { $count } day running
       *[other] { $count } days running
    }
picker_ladder = From easy to hard
picker_level = { $level ->
        [1] Very easy
        [2] Easy
        [3] Medium
        [4] Hard
       *[5] Very hard
    }
picker_no_puzzles = None yet. In Edit, press “Add to my puzzles”.
picker_others = More puzzles
picker_solved = Solved
picker_solved_in = Solved in { $time }
picker_mine = My puzzles
picker_more = Show earlier work
picker_newest_version = Version { $version }, the newest
picker_put_back = Put back { $name }
picker_recent = Carry on
picker_remove = Remove { $name }
picker_removed = Removed
picker_title = Choose a puzzle
picker_version = Version { $version }

picture_cube = Cube
picture_graph = Graph
picture_net = Net
picture_tower = Tower

play_moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
play_reset = Reset

present_cover = Press any key to go back
present_uncover = Go back

print = Print
print_choices = What to print
print_left_out = { $sheet } left out.
print_pages = { $count ->
        [one] Print { $count } page
       *[other] Print { $count } pages
    }
print_paper = Paper
print_preview = Preview: { $shown } of { $count } pages
print_sheets = Sheets

recent_challenge = Challenge
recent_edited = Edited
recent_homework = Homework for student { $student }
recent_learning = Lesson begun
recent_solved = Solved

redo = Redo

share = Share
share_challenge = Challenge
share_challenge_opens = It opens this puzzle unsolved, with Solve and hints hidden.
share_challenge_to_beat = It opens this puzzle where you began, with your score to beat.
share_code = QR code
share_copied = Link copied.
share_copy = Copy
share_embed = Embed
share_embed_opens = Paste it into a course page’s HTML, to show this view with nothing round it.
share_files = Or download a file
share_kinds = Kind of link
share_link = Link
share_not_copied = This browser will not copy for you. The link is selected: copy it yourself.
share_unfinished = The puzzle’s text has an error. Mend it in Edit before you set it as a challenge.
share_view = This view
share_view_opens = It opens this puzzle just as you see it now.

solver_retry = Try again
solver_stopped = The solver is not running: it has stopped. Your puzzle is safe.

step_back = Back
step_next = Next

transport_label = Animation
transport_pause = Pause
transport_resume = Resume
transport_speed = Speed { $speed }
transport_step = Step
transport_step_of = Step { $step } of { $steps }
transport_watch = Watch

undo = Undo

yes = Yes
