/** As UTF-16, a file at the limit of 4 MiB. A larger one is refused without being read whole. */
const MOST_BYTES = 2 * (4 << 20) + 4;

/** Unlike `Blob.text`, a `FileReader` follows a byte order mark. Null for a folder, say. */
export function readText(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file.slice(0, MOST_BYTES));
  });
}
