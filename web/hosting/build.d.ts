// What the scripts in `scripts/site` fill in.

/** A file that is named by its content. */
interface SiteFile {
  name: string;
  /** Its size before compression. */
  bytes: number;
}

declare const APP_MODULE: SiteFile;
declare const READER_MODULE: SiteFile;
/** Each language, with what it calls itself and the file of its words. English has none. */
declare const LANGUAGES: { tag: string; name: string; file: SiteFile | null }[];
/** The markup of a page's own messages, by language and id. The English is in the page itself. */
declare const PAGE_WORDS: Record<string, Record<string, string>>;
/** The source of `worker.js`. */
declare const WORKER_SCRIPT: string;
/** The source of `reader-worker.js`. */
declare const READER_SCRIPT: string;

/** A call of one of the reader's functions. */
interface ReaderCall {
  name: "answer" | "decode" | "readMail";
  argument: Uint8Array;
}

/** `integrity` has the digest of each file that is named by its content. */
declare const RELEASE: { id: string; files: { name: string; integrity?: string }[] };

/** The script that wasm-bindgen writes for the app's module. */
declare const appBindings: {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
};

/** The same for the reader's. */
declare module "reader-bindings" {
  export function initSync(options: { module: WebAssembly.Module }): unknown;
  export function answer(request: Uint8Array): Uint8Array;
  export function decode(file: Uint8Array): Uint8Array;
  export function readMail(file: Uint8Array): Uint8Array;
}
