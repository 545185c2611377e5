// What outlasts the page. Each entry of the tab's history holds a draft of what was open in it, so
// Back, Forward and a reload return to that. Unsaved work, settings and the library are in the storage too.
import packedProgram from "built/program";

const filePrefix = "rollscope:file:";
const unsavedPrefix = "rollscope:unsaved:";

interface Entry {
  draft: string;
  /** Of the program that wrote it. */
  build: string;
  /** Where it is in the storage while it is unsaved. No two entries have the same. */
  key: string;
  /** Of the fight that its address or its page names, if any. */
  code: string;
  time: number;
}

/** The end of a gzip file is a checksum. */
const build = packedProgram.slice(-12);

let current: Entry | undefined;
let isUnsaved = false;

const newKey = (): string => unsavedPrefix + crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Null if the storage is full or off, which a browser tells by throwing. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function storeFile(path: string, text: string): boolean {
  return withStorage((storage) => { storage.setItem(filePrefix + path, text); }) !== null;
}

export function unstoreFile(path: string): boolean {
  return withStorage((storage) => { storage.removeItem(filePrefix + path); }) !== null;
}

function storedUnder(prefix: string): [name: string, text: string][] {
  return (withStorage((storage) => Object.entries<string>(storage)) ?? [])
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => [key.slice(prefix.length), text]);
}

export const storedFiles = (): [path: string, text: string][] => storedUnder(filePrefix);

/** The latest that was left unsaved, of that fight if one is named. This tab takes it over. */
function takeUnsaved(code: string): Entry | undefined {
  const left = withStorage(() => storedUnder(unsavedPrefix).map(([, text]) => JSON.parse(text) as Entry))
    ?.filter((entry) => code === "" || entry.code === code)
    .sort((one, other) => other.time - one.time)[0];
  if (!left) return undefined;
  const taken = { ...left, key: newKey(), code };
  history.replaceState(taken, "");
  withStorage((storage) => { storage.removeItem(left.key); });
  return taken;
}

/** The draft for this entry of the history, and what to tell the user of it. Either may be empty. */
export function recallDraft(code: string, isNewVisit: boolean): [draft: string, remark: string] {
  const own = history.state as Entry | null;
  const entry = own ?? (isNewVisit ? takeUnsaved(code) : undefined);
  current = entry ?? { draft: "", build, key: newKey(), code, time: 0 };
  isUnsaved = entry !== undefined && !own;
  storeUnsaved();
  const remarks = [
    isUnsaved && "It was left unsaved, so it is back until you save or discard it.",
    isUnsaved && code !== "" && "It takes the place of the fight that was shared.",
    current.build !== build && "Rollscope has been updated since. Where a rule changed, its fights now go otherwise.",
  ];
  return [current.draft, remarks.filter(Boolean).join(" ")];
}

/** Also as the page is left, since another tab may have taken it over. False if that fails. */
export function storeUnsaved(): boolean {
  return !isUnsaved || withStorage((storage) => { storage.setItem(current?.key ?? "", JSON.stringify(current)); }) !== null;
}

/** Another fight gets an entry of its own, whose address has no code. False if work may be lost. */
export function rememberDraft(draft: string, unsaved: boolean, another: boolean, pagesCode: string): boolean {
  if (!current) return true;
  const { key, code } = current;
  // To open another fight, the user has saved or discarded the last.
  if (another || !unsaved) withStorage((storage) => { storage.removeItem(key); });
  current = { draft, build, time: Date.now(), ...(another ? { key: newKey(), code: pagesCode } : { key, code }) };
  isUnsaved = unsaved;
  const stored = storeUnsaved();
  try {
    if (another) history.pushState(current, "", location.href.split("#")[0]);
    else history.replaceState(current, "");
  } catch {
    return !unsaved;
  }
  return stored;
}
