# What every family's printed pages share.

printed_ruler = This ruler should be { $length } mm long. If it is not, print again at 100% or “Actual size”.
# It is written on each tab of a net.
printed_glue = glue

## Before a puzzle that is broken or impossible is printed

print_warning_draft = <b>The riddle’s text has an error.</b> What is printed will be the riddle as it was before that.
print_warning_edit = Edit the puzzle
print_warning_anyway = Print it anyway
