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

const imports: WorkerImports = {
  report(progress, reply, last) {
    report({ progress, reply: program?.runtime.UTF8ToString(reply) ?? "", last: last === 1 });
  },
  send(letter, size) {
    const bytes = program?.runtime.HEAPU8.slice(letter, letter + size);
    for (const line of lines) line.postMessage(bytes);
  },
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
  await program.serve(request, lines.length + 1, order.own);
  program.runtime._free(request);
  for (const line of lines) line.close();
}

onmessage = ({ data }: MessageEvent<Order>) => {
  carryOut(data).then(
    () => { report("idle"); },
    (error: unknown) => { report({ failure: String(error) }); },
  );
};
