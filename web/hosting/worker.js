// The worker's script. The first message is its module, already compiled, and the module hears the rest.
import { initSync } from "bindings";

addEventListener("message", (event) => initSync({ module: event.data }), { once: true });
