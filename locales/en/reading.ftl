# Why a file or a text could not be read.

## Any file

# $cause is one of the messages that start in lower case.
reading_at_line = Line { $line }: { $cause }
reading_in_file = { $file }: { $cause }
reading_too_large = This is larger than 1 MB, the limit for a file.
reading_document = This is a document or a spreadsheet, not plain text. Save it as text or CSV first.
reading_not_text = This file is not text. Choose a text, CSV or JSON file.
reading_unclosed_quote = a quotation mark is never closed.
reading_too_wide = this row has more than { $most } cells, which is the limit.

## Puzzle text of any family

reading_newer_version = this text is in version { $found } of the format, and this Tantalizer reads up to version { $known }. Open it with a newer Tantalizer.
reading_setting_twice = “{ $key }:” is already on line { $line }. Keep just one of the two.
# Both are keywords, such as "happy" or "digits".
reading_other_kind = this says “{ $found }”, where “{ $expected }” is expected.
