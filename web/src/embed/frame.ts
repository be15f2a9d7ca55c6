/** The `<iframe>` of an embed, for the element and for the code that a teacher copies. */

/** Room for the usual panels in a course page's column, until the embed asks for its own height. */
export const USUAL_HEIGHT = 770;

export interface FrameOptions {
  address: URL;
  title: string;
  height: number;
}

/** With attributes only, since course platforms strip styles. */
export function makeFrame({ address, title, height }: FrameOptions): HTMLIFrameElement {
  const attributes = {
    src: address.href,
    title,
    width: "100%",
    height: String(height),
    frameborder: "0",
    loading: "lazy",
    allow: "fullscreen; clipboard-write",
  };
  const frame = document.createElement("iframe");
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame;
}
