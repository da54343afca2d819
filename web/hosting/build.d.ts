// What the scripts in `scripts/site` fill in.

/** A WebAssembly module's file. */
interface ModuleFile {
  name: string;
  /** Its size before compression. */
  bytes: number;
}

declare const PAGE_MODULE: ModuleFile;
declare const WORKER_MODULE: ModuleFile;
/** The source of `worker.js`, with its bindings. */
declare const WORKER_SCRIPT: string;

/** `integrity` has the digest of each file that is named by its content. */
declare const RELEASE: { id: string; files: { name: string; integrity?: string }[] };

/** The script that wasm-bindgen writes for the page's module, or for the worker's. */
declare module "bindings" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function initSync(options: { module: WebAssembly.Module }): unknown;
}
