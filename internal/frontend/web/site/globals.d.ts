/** Go's runtime, from wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The site's build writes this at the top of the service worker. */
declare const RELEASE: { hash: string; files: string[] };
