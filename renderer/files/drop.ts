import { limits } from '../../core/limits.ts';
import { call } from '../host/workspace.ts';

const pieceBytes = 4 << 20;

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<[path: string[], file: File]> {
  if (entry.isFile) {
    yield [
      entry.fullPath.split('/').slice(1),
      await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends)),
    ];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (
    let batch;
    (batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends))).length > 0;
  ) {
    for (const inner of batch) if (!inner.name.startsWith('.')) yield* filesUnder(inner);
  }
}

/** Copies dropped files and folders to the workspace, and gives their paths there. */
export async function receiveDrop(transfer: DataTransfer): Promise<string[]> {
  // The transfer is emptied when the event ends, so everything is taken from it first.
  const dropped = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  const drop = crypto.randomUUID();
  const paths = new Set<string>();
  for (const source of dropped) {
    for await (const [path, file] of source instanceof File
      ? [[[source.name], source] as [string[], File]]
      : filesUnder(source)) {
      if (file.size > limits.fileBytes)
        throw new Error(`${file.name} is larger than the ${limits.fileBytes / 1024 ** 3} GB that a file may be`);
      for (let at = 0; at === 0 || at < file.size; at += pieceBytes) {
        paths.add(await call('receiveDrop', { drop, path, base64: await base64Of(file.slice(at, at + pieceBytes)) }));
      }
    }
  }
  return [...paths];
}
