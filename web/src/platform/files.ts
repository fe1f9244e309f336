/** The files of a drop or of a file picker, with those inside any folders, and downloads. */

export interface NamedFile {
  /** With the folders that lead to it, from the one that was chosen. */
  readonly path: string;
  readonly file: File;
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, all] = [folder.createReader(), [] as FileSystemEntry[]];
  // A directory reader gives at most a hundred entries a call.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (!some.length) return all;
    all.push(...some);
  }
}

/** Must be called during the event. It stops looking once it has more than `limit`. */
export async function droppedFiles(data: DataTransfer, limit: number): Promise<NamedFile[]> {
  const waiting = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!waiting.some((entry) => entry.isDirectory)) return pickedFiles(data.files);
  const found: NamedFile[] = [];
  for (let entry = waiting.pop(); entry && found.length <= limit; entry = waiting.pop()) {
    if (entry.name.startsWith(".")) continue;
    if (entry.isDirectory) waiting.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
    else {
      const leaf = entry as FileSystemFileEntry;
      const file = await new Promise<File>((...settle) => leaf.file(...settle));
      found.push({ path: entry.fullPath.slice(1), file });
    }
  }
  return found;
}

/** Leaves out what systems hide in folders, such as `.DS_Store`. */
export function pickedFiles(files: Iterable<File>): NamedFile[] {
  return [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.includes("/."));
}

export function download(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  // The browser needs the address only until the download has started.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
