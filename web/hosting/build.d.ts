// What the scripts in `scripts/site` fill in.

/** A WebAssembly module's file. */
interface ModuleFile {
  name: string;
  /** Its size before compression. */
  bytes: number;
}

declare const APP_MODULE: ModuleFile;
declare const DECODER_MODULE: ModuleFile;
/** The source of `worker.js`. */
declare const WORKER_SCRIPT: string;

/** `integrity` has the digest of each file that is named by its content. */
declare const RELEASE: { id: string; files: { name: string; integrity?: string }[] };

/** The script that wasm-bindgen writes for the app's module. */
declare const appBindings: {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
};

/** The same for the decoder's. */
declare module "decoder-bindings" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function decode(bytes: Uint8Array): unknown;
  export function readMail(bytes: Uint8Array): unknown;
}
