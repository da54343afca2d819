// The worker's script, which follows the bindings. The first message is the module, and the module hears the rest.
addEventListener("message", (event) => appBindings.initSync({ module: event.data }), { once: true });
