// Files to and from the user: the browser's chooser, dropping, and downloads.
import type { Runtime } from "built/runtime";
import type { Call } from "./bridge";

const mostBytes = 512 * 2 ** 20; // of a replay, the largest file that opens
const received = "/received";

export function download(runtime: Runtime, path: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([runtime.FS.readFile(path)], { type: "application/octet-stream" }));
  link.download = path.split("/").pop() ?? path;
  link.click();
  setTimeout(() => { URL.revokeObjectURL(link.href); }, 60_000);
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
