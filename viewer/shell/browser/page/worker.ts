// A Web Worker: a copy of the program that does one analysis at a time, with the rest of its team.
import { instantiate, type Program, type WorkerImports } from "./bridge";

export interface Order {
  module: WebAssembly.Module;
  request: string;
  own: number;
  /** To each other member. */
  lines: MessagePort[];
}

export interface News {
  progress: number;
  reply: string;
  last: boolean;
}

export type Report = News | "idle" | { failure: string };

const report = (message: Report): void => { postMessage(message); };

let program: Program | undefined;
let lines: MessagePort[] = [];
let letters: Uint8Array[] = [];

// A message to oneself comes after those that are waiting, and sooner than a timer would.
const echo = new MessageChannel();
const afterWaitingMessages = (): Promise<void> =>
  new Promise((resolve) => {
    echo.port1.onmessage = () => { resolve(); };
    echo.port2.postMessage(null);
  });

const imports: WorkerImports = {
  report(progress, reply, last) {
    report({ progress, reply: program?.runtime.UTF8ToString(reply) ?? "", last: last === 1 });
  },
  send(letter, size) {
    const bytes = program?.runtime.HEAPU8.slice(letter, letter + size);
    for (const line of lines) line.postMessage(bytes);
  },
  await_letters: WebAssembly.Suspending ? new WebAssembly.Suspending(afterWaitingMessages) : () => undefined,
  next_letter_size: () => letters.at(-1)?.length ?? 0,
  take_letter(into) {
    program?.runtime.HEAPU8.set(letters.pop() ?? [], into);
  },
};

async function carryOut(order: Order): Promise<void> {
  ({ lines } = order);
  letters = [];
  for (const line of lines) line.onmessage = ({ data }: MessageEvent<Uint8Array>) => letters.push(data);
  program ??= await instantiate(order.module, imports);
  const request = program.runtime.stringToNewUTF8(order.request);
  if (lines.length > 0) await WebAssembly.promising(program.serve)(request, lines.length + 1, order.own);
  else program.serve(request, 1, 0);
  program.runtime._free(request);
  for (const line of lines) line.close();
}

onmessage = ({ data }: MessageEvent<Order>) => {
  carryOut(data).then(
    () => { report("idle"); },
    (error: unknown) => { report({ failure: String(error) }); },
  );
};
