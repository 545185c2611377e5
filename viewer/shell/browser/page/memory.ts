// What outlasts the page. Each entry of the tab's history holds a draft of what was open in it, so
// Back, Forward and a reload return to that. Unsaved work and settings are in the storage too.

const filePrefix = "rollscope:file:";
const unsavedKey = "rollscope:unsaved";

/** The draft that this page last put in the storage, or took from it. */
let stored: string | null = null;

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

export function storedFiles(): [path: string, text: string][] {
  return (withStorage((storage) => Object.entries<string>(storage)) ?? [])
    .filter(([key]) => key.startsWith(filePrefix))
    .map(([key, text]) => [key.slice(filePrefix.length), text]);
}

/** Empty if there is none. A visit that names no fight goes on with work that was left unsaved. */
export function recallDraft(namesAFight: boolean): string {
  const own: unknown = history.state;
  const unsaved = withStorage((storage) => storage.getItem(unsavedKey));
  const draft = typeof own === "string" ? own : namesAFight ? null : unsaved;
  stored = draft === unsaved ? draft : null;
  return draft ?? "";
}

/** Another fight gets an entry of its own, whose address has no code. False if work may be lost. */
export function rememberDraft(draft: string, unsaved: boolean, another: boolean): boolean {
  const kept = withStorage((storage) => {
    if (unsaved) storage.setItem(unsavedKey, draft);
    else if (storage.getItem(unsavedKey) === stored) storage.removeItem(unsavedKey);
    stored = unsaved ? draft : null;
    return true;
  });
  try {
    if (another) history.pushState(draft, "", location.href.split("#")[0]);
    else history.replaceState(draft, "");
  } catch {
    return !unsaved;
  }
  return kept ?? !unsaved;
}
