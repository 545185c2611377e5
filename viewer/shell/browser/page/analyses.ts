// The Web Workers, one a core, and the analyses that they are at.
import workerScript from "built/worker";
import type { News, Order, Report } from "./worker";

// A worker takes in the others' results only if it can be suspended. If not, it works alone.
const mostWorkers = WebAssembly.Suspending ? Math.min(navigator.hardwareConcurrency || 2, 16) : 1;

export class Analyses {
  private readonly script = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  private readonly idle: Worker[] = [];
  private readonly busy = new Map<Worker, number>();
  private readonly unread = new Map<number, News>();

  constructor(private readonly module: WebAssembly.Module) {}

  /** It gets the cores that are free, and shares one if there is none. */
  start(ticket: number, request: string): void {
    try {
      const team = Array.from({ length: Math.max(1, mostWorkers - this.busy.size) }, () => this.hire(ticket));
      const lines = team.map((): MessagePort[] => []);
      lines.forEach((own, i) => {
        for (const other of lines.slice(0, i)) {
          const { port1, port2 } = new MessageChannel();
          own.push(port1);
          other.push(port2);
        }
      });
      lines.forEach((own, i) => {
        team[i]?.postMessage({ module: this.module, request, own: i, lines: own } satisfies Order, own);
      });
    } catch (error) {
      this.fail(ticket, String(error));
    }
  }

  end(ticket: number): void {
    for (const [worker, its] of this.busy) {
      if (its !== ticket) continue;
      worker.terminate();
      this.busy.delete(worker);
    }
  }

  /** The latest of each analysis, since only that is worth reading. */
  takeNews(): [number, News][] {
    const news = [...this.unread];
    this.unread.clear();
    return news;
  }

  private hire(ticket: number): Worker {
    const worker = this.idle.pop() ?? new Worker(this.script);
    this.busy.set(worker, ticket);
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail(ticket, event.message || "it did not start");
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (!this.busy.has(worker)) return;
      if (data === "idle") {
        this.busy.delete(worker);
        if (this.idle.length + this.busy.size < mostWorkers) this.idle.push(worker);
        else worker.terminate();
      } else if ("failure" in data) {
        this.fail(ticket, data.failure);
      } else {
        this.unread.set(ticket, { ...data, reply: data.reply || (this.unread.get(ticket)?.reply ?? "") });
      }
    };
    return worker;
  }

  private fail(ticket: number, why: string): void {
    this.end(ticket);
    const reply = JSON.stringify({ problems: [`a Web Worker failed: ${why}`] });
    this.unread.set(ticket, { progress: 1, reply, last: true });
  }
}
