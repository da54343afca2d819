### The screen that is shown until the app starts, and again if it cannot go on.

loading = Loading the puzzle…

no-javascript-title = { -app } needs JavaScript
no-javascript-advice = Turn it on, then reload this page.

too-old-title = This browser is too old
too-old-advice =
    { -app } needs Chrome 100, Firefox 115, Safari 15.4 or iOS 15.4, or anything newer.
    Update this browser or device, or open the same link on another.

no-webassembly-title = { -app } needs WebAssembly
no-webassembly-advice =
    This browser has it switched off, perhaps by a setting such as Lockdown Mode.
    Allow it for this site, or open the same link in another browser.

connection-title = The puzzle did not arrive
connection-advice = Check your connection, then reload. Some Wi-Fi networks need you to sign in first.

crash-title = { -app } has hit a bug
crash-advice = Your puzzle is safe in the address bar, so reload to carry on.

reload = Reload
start-afresh = Start afresh
