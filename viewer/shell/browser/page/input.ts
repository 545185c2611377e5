// The mouse, fingers, keys and the clipboard.
import type { Call } from "./bridge";

// Dear ImGui's names for keys, where they are not the browser's.
const keyNames: Partial<Record<string, string>> = {
  " ": "Space",
  ArrowLeft: "LeftArrow",
  ArrowRight: "RightArrow",
  ArrowUp: "UpArrow",
  ArrowDown: "DownArrow",
};

// Reloading, zooming, tabs and the address bar stay the browser's. So does Ctrl+V, which it answers
// with a `paste` event.
const ownWithCtrl = /^([ACFOSXYZ]|\w+Arrow|Backspace|Delete|Home|End|Enter)$/;
const browsersOwn = /^F([4-9]|1\d)$/;

const longestWord = 20;
const touchPhases = ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const;
const buttonBits = [1, 2, 4]; // left, right and middle
const wheelNotches = [100, 3, 1]; // in pixels, lines and pages

function listenToPointers(canvas: HTMLCanvasElement, call: Call): void {
  touchPhases.forEach((type, phase) => {
    canvas.addEventListener(type, (event) => {
      if (event.pointerType === "touch") {
        call("touch", event.pointerId, phase, event.clientX, event.clientY);
        return;
      }
      if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
      call("modify", event.ctrlKey || event.metaKey, event.shiftKey, event.altKey);
      call("point", event.clientX, event.clientY);
      buttonBits.forEach((bit, button) => { call("click", button, (event.buttons & bit) !== 0); });
    });
  });
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") call("point_away");
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const notch = wheelNotches[event.deltaMode] ?? 1;
    call("scroll", event.deltaX / notch, event.deltaY / notch);
  }, { passive: false });
  // A press would take the focus from the hidden field.
  for (const type of ["contextmenu", "mousedown"])
    canvas.addEventListener(type, (event) => { event.preventDefault(); });
  canvas.addEventListener("pointerdown", () => { window.focus(); });
}

/** A digit goes by its place, and so does a letter on a keyboard that has no Latin ones. */
function nameOfKey({ key, code }: KeyboardEvent): string {
  const place = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key) ? /^Key([A-Z])$/ : /^Digit(\d)$/;
  return place.exec(code)?.[1] ?? keyNames[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

function listenToKeys(call: Call): void {
  const held = new Map<string, string>(); // by the key's place, since its meaning follows Shift
  const readModifiers = (event: KeyboardEvent): boolean => {
    const ctrl = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    call("modify", ctrl, event.shiftKey, event.altKey);
    return ctrl;
  };
  addEventListener("keydown", (event) => {
    const ctrl = readModifiers(event);
    const letter = /^.$/u.test(event.key);
    const name = nameOfKey(event);
    const composing = event.isComposing || ["Dead", "Process", "Unidentified"].includes(name);
    if (composing || browsersOwn.test(name) || (ctrl ? !ownWithCtrl.test(name) : event.altKey && /^\w+$/.test(event.key))) return;
    if (name === "Insert" && event.shiftKey) return; // another way to paste
    event.preventDefault();
    call("press", name, true);
    held.set(event.code, name);
    if (letter && !ctrl) call("type", event.key);
    // macOS tells of no release while Command is down.
    if (event.metaKey) call("press", name, false);
  });
  addEventListener("keyup", (event) => {
    readModifiers(event);
    call("press", held.get(event.code) ?? "", false);
  });
  addEventListener("focus", () => { call("focus", true); });
  addEventListener("blur", () => { call("focus", false); });
}

/** `typing` is a hidden field, which brings up a phone's keyboard and lets accents be composed. */
export function listenToInput(canvas: HTMLCanvasElement, typing: HTMLInputElement, call: Call): void {
  listenToPointers(canvas, call);
  listenToKeys(call);
  const takeTyped = (): void => {
    // A phone's keyboard pastes as if it were typing, and the program takes one letter a frame.
    call(typing.value.length > longestWord ? "paste" : "type", typing.value);
    typing.value = "";
  };
  typing.addEventListener("compositionend", takeTyped);
  typing.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeTyped();
  });
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    call("paste", event.clipboardData?.getData("text/plain") ?? "");
  });
}

export async function copyText(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // A page from plain http has only the older way.
  document.addEventListener("copy", (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  }, { once: true });
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  if (!document.execCommand("copy")) throw new Error("the browser refused");
}
