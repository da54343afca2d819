# When a part of the app does not arrive. The screen before the app starts is in site/.

loading_no_decoder = The part of Tantalizer that reads files did not arrive. Check your connection, then open the file again.
loading_no_reader = The part of Tantalizer that reads text did not arrive, so check your connection. What you typed is safe.
