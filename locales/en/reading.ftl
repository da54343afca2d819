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
