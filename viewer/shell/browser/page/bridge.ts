// The calls between the script and the program. ../bridge.hpp has the other side, and their meaning.
import createRuntime, { type Runtime } from "built/runtime";

/** An address in the program's memory. */
export type Pointer = number;

/** A bool, as WebAssembly gives it. */
type Flag = 0 | 1;

export interface WindowImports {
  show_state(title: Pointer, cursor: number, wantsText: Flag): void;
  copy(text: Pointer): void;
  choose_file(): void;
  download(path: Pointer): void;
  store(path: Pointer): boolean;
  unstore(path: Pointer): boolean;
  fetch_stored(folder: Pointer): void;
  remember(draft: Pointer, unsaved: Flag, another: Flag): boolean;
  start_work(): void;
  start_analysis(ticket: number, request: Pointer): void;
  end_analysis(ticket: number): void;
}

export interface WorkerImports {
  report(progress: number, reply: Pointer, last: Flag): void;
  send(letter: Pointer, size: number): void;
  next_letter_size(): number;
  take_letter(into: Pointer): void;
}

interface Exports {
  start(address: string): Pointer;
  go_to(draft: string, code: string, remark: string): void;
  frame(width: number, height: number, pixelsAcross: number, pixelsDown: number): number;
  leave(): void;
  take_file(name: string, received: string, dropped: boolean): void;
  complain(title: string, why: string): void;
  hear(ticket: number, progress: number, reply: string, last: boolean): void;
  touch(finger: number, phase: number, x: number, y: number): void;
  probe_state(): Pointer;
  point(x: number, y: number): void;
  point_away(): void;
  click(button: number, down: boolean): void;
  scroll(across: number, down: number): void;
  modify(ctrl: boolean, shift: boolean, alt: boolean): void;
  press(key: string, down: boolean): void;
  type(text: string): void;
  paste(text: string): void;
  focus(hasIt: boolean): void;
}

export type Call = <Name extends keyof Exports>(
  name: Name,
  ...given: Parameters<Exports[Name]>
) => ReturnType<Exports[Name]>;

export interface Program {
  runtime: Runtime;
  call: Call;
  /** These two may give way. Only one call of them may be under way at a time. */
  work: () => Promise<void>;
  serve: (request: Pointer, members: number, own: number) => Promise<void>;
}

// A message to oneself comes after those that are waiting, and sooner than a timer would.
const echo = new MessageChannel();
const afterWaitingMessages = (): Promise<void> =>
  new Promise((resolve) => {
    echo.port1.onmessage = () => { resolve(); };
    echo.port2.postMessage(null);
  });

const giveWay = WebAssembly.Suspending ? new WebAssembly.Suspending(afterWaitingMessages) : () => undefined;

/** It begins once the caller has returned, since the two would share the program's stack. */
function suspendable(exported: WebAssembly.ExportValue | undefined): (...given: number[]) => Promise<void> {
  const call = exported as (...given: number[]) => void;
  return async (...given) => {
    await afterWaitingMessages();
    if (WebAssembly.Suspending) await WebAssembly.promising(call)(...given);
    else call(...given);
  };
}

/** Makes one copy of the program. A page never calls a worker's imports, nor a worker a page's. */
export async function instantiate(
  module: WebAssembly.Module,
  own: WindowImports | WorkerImports,
): Promise<Program> {
  const unused = WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0] as const);
  const script = { ...Object.fromEntries(unused), ...own, give_way: giveWay };
  let exports: WebAssembly.Exports = {};
  const runtime = await new Promise<Runtime>((resolve, reject) => {
    createRuntime({
      locateFile: (name) => name,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, { ...imports, script }).then((instance) => {
          exports = instance.exports;
          done(instance);
        }, reject);
      },
    }).then(resolve, reject);
  });

  const call = (name: keyof Exports, ...given: (string | number | boolean)[]): unknown => {
    const passed = given.map((one) => (typeof one === "string" ? runtime.stringToNewUTF8(one) : +one));
    const result = (exports[name] as (...numbers: number[]) => unknown)(...passed);
    passed.filter((_, i) => typeof given[i] === "string").forEach((text) => { runtime._free(text); });
    return result;
  };
  return { runtime, call: call as Call, work: suspendable(exports.work), serve: suspendable(exports.serve) };
}
