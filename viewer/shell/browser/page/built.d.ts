// What the build gives the script, and what TypeScript does not yet know of WebAssembly.

declare module "built/program" {
  /** The WebAssembly module, gzipped and in base64. */
  const program: string;
  export default program;
}

declare module "built/worker" {
  /** worker.ts, bundled. */
  const script: string;
  export default script;
}

declare module "built/runtime" {
  /** The parts of Emscripten's runtime that CMakeLists.txt exports. */
  export interface Runtime {
    HEAPU8: Uint8Array<ArrayBuffer>;
    UTF8ToString(pointer: number): string;
    stringToNewUTF8(text: string): number;
    _free(pointer: number): void;
    FS: {
      mkdirTree(path: string): void;
      unlink(path: string): void;
      readFile(path: string): Uint8Array<ArrayBuffer>;
      writeFile(path: string, data: string | Uint8Array, options?: { canOwn: boolean }): void;
    };
    GL: {
      /** 0 if there is none. */
      createContext(
        canvas: HTMLCanvasElement,
        attributes: WebGLContextAttributes & { majorVersion: 2; enableExtensionsByDefault: boolean },
      ): number;
      makeContextCurrent(context: number): void;
    };
  }

  export default function createRuntime(options: {
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Runtime>;
}

/** With these, which not every browser has, a call can wait for a promise. */
declare namespace WebAssembly {
  const Suspending: (new (call: () => Promise<void>) => () => void) | undefined;
  function promising<Arguments extends unknown[]>(
    call: (...given: Arguments) => void,
  ): (...given: Arguments) => Promise<void>;
}
