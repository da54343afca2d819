// The worker runs the page's own module, already compiled. So it costs no second download, and it
// can never be of another release than the page.
self.onmessage = async ({ data: [script, module] }) => {
  self.onmessage = null;
  try {
    const { default: start } = await import(script);
    await start({ module_or_path: module });
  } catch (error) {
    // Only an uncaught error reaches the page.
    setTimeout(() => {
      throw error;
    });
  }
};
