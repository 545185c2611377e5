// Files to and from the user: the browser's chooser, dropping, and downloads; and those in the storage.
import type { Runtime } from "built/runtime";
import type { Call } from "./bridge";
import { storedFiles, storeFile, unstoreFile } from "./memory";

const mostBytes = 512 * 2 ** 20; // of a replay, the largest file that opens
const received = "/received";

export function download(runtime: Runtime, path: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([runtime.FS.readFile(path)], { type: "application/octet-stream" }));
  link.download = path.split("/").pop() ?? path;
  link.click();
  setTimeout(() => { URL.revokeObjectURL(link.href); }, 60_000);
}

/** The program's files that are kept in the browser's storage, which every tab shares. */
export class StoredFiles {
  /** The text of each as the program has it. */
  private readonly held = new Map<string, string>();

  constructor(private readonly runtime: Runtime) {}

  store(path: string): boolean {
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.runtime.FS.readFile(path));
    this.held.set(path, text);
    return storeFile(path, text);
  }

  unstore(path: string): boolean {
    this.held.delete(path);
    return unstoreFile(path);
  }

  /** Makes those under a folder what they are in the storage. One that is the same keeps its time. */
  fetch(folder: string): void {
    const { FS } = this.runtime;
    const stored = new Map(storedFiles());
    const within = (path: string): boolean => path.startsWith(`${folder}/`);
    for (const path of [...this.held.keys()].filter((one) => within(one) && !stored.has(one))) {
      this.held.delete(path);
      FS.unlink(path);
    }
    for (const [path, text] of stored) {
      if (!within(path) || this.held.get(path) === text) continue;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, text);
      this.held.set(path, text);
    }
  }
}

export function listenForFiles(chooser: HTMLInputElement, runtime: Runtime, call: Call): void {
  const take = async (file: File | undefined, dropped: boolean): Promise<void> => {
    if (!file) return;
    try {
      if (file.size > mostBytes) throw new Error("it is over the limit of 512 MiB");
      runtime.FS.writeFile(received, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
      call("take_file", file.name, received, dropped);
    } catch (error) {
      const why = error instanceof Error ? error.message : String(error);
      call("complain", "The file does not open", `${file.name}: ${why}`);
    }
  };
  chooser.addEventListener("change", () => {
    void take(chooser.files?.[0], false);
    chooser.value = ""; // so that the same file can be chosen again
  });
  addEventListener("dragover", (event) => { event.preventDefault(); });
  addEventListener("drop", (event) => {
    event.preventDefault();
    void take(event.dataTransfer?.files[0], true);
  });
}
