// What bundle.mjs supplies.

declare const MANIFEST: {
  /** Of each file that the client may ask for, in bytes, before compression. */
  sizes: Record<string, number>;
  /** The files that every first screen needs. */
  first: string[];
};

/** Emscripten's script. ../bridge.cpp and ../main.cpp are the other side of these members. */
declare module "chalkade-loader" {
  export interface Bridge {
    inbox: [head: Uint8Array, body: Uint8Array];
    call(head: Uint8Array, body: Uint8Array): void;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): object;
    _chalkade_receive?: () => void;
  }

  /** It adds the program's exports to `bridge`. */
  export default function load(bridge: Bridge): Promise<unknown>;
}
