/** The clipboard. A browser may refuse it, and over plain HTTP all do. */

/** Says whether it was allowed. Safari allows it only if this is called within the click itself. */
export async function copyText(text: string | Blob | Promise<Blob>): Promise<boolean> {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    return true;
  } catch {
    return false;
  }
}

/** The same for a picture, which may still be on its way. */
export async function copyPng(png: Promise<Blob>): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    return true;
  } catch {
    return false;
  }
}

export interface Pasted {
  readonly text: string;
  readonly picture?: File | undefined;
}

/** What is on it. The text is empty if there is none, or if the browser refuses. */
export async function readClipboard(): Promise<Pasted> {
  try {
    // Firefox before 127 gives only text.
    if (!navigator.clipboard.read) return { text: await navigator.clipboard.readText() };
    const items = await navigator.clipboard.read();
    const [text, picture] = await Promise.all(
      ["text/plain", "image/png"].map((type) =>
        items.find(({ types }) => types.includes(type))?.getType(type),
      ),
    );
    return {
      text: (await text?.text()) ?? "",
      picture: picture && new File([picture], "", { type: picture.type }),
    };
  } catch {
    return { text: "" };
  }
}
