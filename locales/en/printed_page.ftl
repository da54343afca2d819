# What every family's printed pages share.

printed_ruler = This ruler should be { $length } mm long. If it is not, print again at 100% or “Actual size”.
# It is written on each tab of a net.
printed_glue = glue
