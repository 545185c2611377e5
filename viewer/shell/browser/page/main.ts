// Starts the program in the page, and calls for a frame whenever one is due.
import packedProgram from "built/program";
import { Analyses } from "./analyses";
import { type Call, instantiate, type Pointer, type Program } from "./bridge";
import { download, listenForFiles, StoredFiles } from "./files";
import { copyText, listenToInput } from "./input";
import { recallDraft, rememberDraft, storeUnsaved } from "./memory";

// In the order of Dear ImGui's.
const cursors = ["default", "text", "move", "ns-resize", "ew-resize", "nesw-resize", "nwse-resize", "pointer"];
const screenFrame = 1 / 60; // in seconds
const longestRest = 0.5;
const restToDrawing = 8;
const nothingYet = -2; // what a frame gives while its fight is being opened

function element<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${selector}`);
}

const canvas = element("#window", HTMLCanvasElement);
const typing = element("#typing", HTMLInputElement);
const chooser = element("#file", HTMLInputElement);
const notice = element("#notice", HTMLElement);
const fight = element("meta[name=rollscope-fight]", HTMLMetaElement);

// Share writes a copy of the page, with a fight of its own in it.
const ownCode = fight.content;
fight.content = "";
const blankPage = `<!doctype html>\n${document.documentElement.outerHTML}\n`;

let broken = false;

function giveUp(why: string): void {
  broken = true;
  notice.textContent = why;
  notice.hidden = false;
}

function crash(error: unknown): void {
  giveUp(`Rollscope has stopped: ${String(error)}\nReload the page to go on.`);
}

/** Shows what this entry of the history holds, or else the fight that the address or the page names. */
function follow(call: Call, isNewVisit: boolean): void {
  const code = location.hash.slice(1) || ownCode;
  const [draft, remark] = recallDraft(code, isNewVisit);
  call("go_to", draft, code, remark);
}

function compile(): Promise<WebAssembly.Module> {
  const text = atob(packedProgram);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/** Gives `call` as events use it: whatever the program is told, it gets a frame to answer in. */
function drawOnDemand(program: Program, analyses: Analyses): Call {
  let requested = false;
  let wakings = 0;
  const draw = (): void => {
    requested = false;
    if (broken) return;
    const { width, height } = canvas.getBoundingClientRect();
    const across = Math.round(width * devicePixelRatio);
    const down = Math.round(height * devicePixelRatio);
    if (across === 0 || down === 0) return;
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    for (const [ticket, news] of analyses.takeNews()) program.call("hear", ticket, news.progress, news.reply, news.last);
    const rest = program.call("frame", width, height, across, down);
    notice.hidden = rest !== nothingYet;
    if (rest > screenFrame) drawAfter(rest);
    else if (rest >= 0 || rest === nothingYet) wake();
  };
  // Such a frame only shows progress. With no graphics card it is slow, and must not starve the workers.
  const drawAfter = (seconds: number): void => {
    const drawnAt = performance.now();
    const own = wakings;
    const onceShown = (): void => {
      const wait = Math.max(seconds * 1000, restToDrawing * (performance.now() - drawnAt - 2000 * screenFrame));
      setTimeout(() => { if (own === wakings) wake(); }, Math.min(wait, longestRest * 1000));
    };
    requestAnimationFrame(() => requestAnimationFrame(onceShown));
  };
  const wake = (): void => {
    wakings += 1;
    if (!requested) {
      requestAnimationFrame(() => {
        try {
          draw();
        } catch (error) {
          crash(error);
        }
      });
    }
    requested = true;
  };
  const watchPixelRatio = (): void => {
    matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
    wake();
  };
  watchPixelRatio();
  new ResizeObserver(wake).observe(canvas);
  return (name, ...given) => {
    wake();
    return program.call(name, ...given);
  };
}

async function start(): Promise<void> {
  const module = await compile();
  const analyses = new Analyses(module);
  const text = (pointer: Pointer): string => program.runtime.UTF8ToString(pointer);
  let wantsText = false;
  const program: Program = await instantiate(module, {
    show_state(title, cursor, typed) {
      if (document.title !== text(title)) document.title = text(title);
      canvas.style.cursor = cursors[cursor] ?? "default";
      wantsText = typed === 1;
      if (wantsText !== (document.activeElement === typing)) typing[wantsText ? "focus" : "blur"]();
    },
    copy(copied) {
      copyText(text(copied)).catch((error: unknown) => { call("complain", "Nothing was copied", String(error)); });
    },
    choose_file() { chooser.click(); },
    download(path) { download(program.runtime, text(path)); },
    store: (path) => stored.store(text(path)),
    unstore: (path) => stored.unstore(text(path)),
    fetch_stored(folder) { stored.fetch(text(folder)); },
    remember: (draft, unsaved, another) => rememberDraft(text(draft), unsaved === 1, another === 1, ownCode),
    start_work() { program.work().catch(crash); },
    start_analysis(ticket, request) { analyses.start(ticket, text(request)); },
    end_analysis(ticket) { analyses.end(ticket); },
  });

  const stored: StoredFiles = new StoredFiles(program.runtime);
  const { FS, GL } = program.runtime;
  const context = GL.createContext(canvas, {
    majorVersion: 2, enableExtensionsByDefault: false, alpha: false, antialias: false, depth: false,
  });
  if (context === 0) {
    giveUp("Rollscope needs WebGL 2, and this browser does not offer it.\n" +
      "Turn on graphics acceleration in its settings, or try another browser.");
    return;
  }
  GL.makeContextCurrent(context);
  FS.writeFile("/rollscope/rollscope.html", blankPage);
  stored.fetch("");
  const address = location.protocol === "https:" ? location.origin + location.pathname : "";
  const failure = text(program.call("start", address));
  if (failure) throw new Error(failure);

  const call = drawOnDemand(program, analyses);
  notice.textContent = "Opening the fight…";
  follow(call, true);
  listenToInput(canvas, typing, call);
  listenForFiles(chooser, program.runtime, call);
  // iOS shows its keyboard only for a focus that comes within a touch.
  canvas.addEventListener("touchend", () => {
    if (!wantsText) return;
    typing.blur();
    typing.focus();
  });
  addEventListener("popstate", () => { follow(call, false); });
  for (const type of ["beforeunload", "visibilitychange"]) {
    addEventListener(type, () => {
      if (!broken) call("leave");
      storeUnsaved();
    });
  }
  // A phone takes the graphics from a page that is out of sight. The draft brings the fight back.
  canvas.addEventListener("webglcontextlost", (event) => { event.preventDefault(); });
  canvas.addEventListener("webglcontextrestored", () => { location.reload(); });
  Object.assign(window, { rollscopeProbe: (): unknown => JSON.parse(text(program.call("probe_state"))) });
}

start().catch((error: unknown) => {
  giveUp(`Rollscope cannot start: ${String(error)}\nIt needs a browser from 2023 or later.`);
});
