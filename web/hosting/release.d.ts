// What `scripts/site/finish.js` fills in.
declare module "RELEASE_GLUE" {
  export default function start(options: { module_or_path: URL }): Promise<unknown>;
  export function fetchRest(): Promise<void>;
}

/** The first part's exports, which the generated script keeps under this name. */
declare const wasm: WebAssembly.Exports;
