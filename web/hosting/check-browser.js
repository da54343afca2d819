// Finds a browser that cannot run the app. This is in ES5, and a script of its own, so that any browser can read it.
(function () {
  var root = document.documentElement;
  // This came with Chrome 100 and Safari 15.4, but Firefox had it sooner. `toSorted` came with Firefox 115.
  var isRecent = "AbortSignal" in window && "throwIfAborted" in AbortSignal.prototype;
  var isOldFirefox = "MozAppearance" in root.style && !("toSorted" in Array.prototype);
  if (!isRecent || isOldFirefox) {
    root.setAttribute("data-trouble", "too-old");
  } else if (!("WebAssembly" in window)) {
    root.setAttribute("data-trouble", "no-webassembly");
  }
})();
