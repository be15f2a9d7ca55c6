/** `<pool-scope>`: an embed that fits its content, with the message API as methods and events. */

import { makeFrame, USUAL_HEIGHT } from "./frame";
import type { Content, EmbedMessage, HostMessage } from "./messages";

/** These go into the frame's address as they are. */
const OPTIONS = ["lesson", "template", "view", "panels", "lock", "lang"];

export interface PoolScopeElement extends HTMLElement {
  load(content: Content): void;
  play(): void;
  pause(): void;
}

/** `page` is the address of the site's `index.html`. */
export function definePoolScope(page: URL): void {
  if (customElements.get("pool-scope")) return;

  class PoolScope extends HTMLElement implements PoolScopeElement {
    static observedAttributes = [...OPTIONS, "link", "src"];

    private readonly shadow = this.attachShadow({ mode: "open" });
    private frame: HTMLIFrameElement | null = null;
    /** An embed does not even start until it is in view, so messages may have to wait. */
    private isReady = false;
    private readonly waiting: HostMessage[] = [];

    connectedCallback(): void {
      addEventListener("message", this.hear);
      this.render();
    }

    disconnectedCallback(): void {
      removeEventListener("message", this.hear);
      this.frame?.remove();
    }

    attributeChangedCallback(): void {
      if (this.frame?.isConnected) this.render();
    }

    load(content: Content): void {
      this.say({ subject: "poolscope.load", ...content });
    }

    play(): void {
      this.say({ subject: "poolscope.play" });
    }

    pause(): void {
      this.say({ subject: "poolscope.pause" });
    }

    private say(message: HostMessage): void {
      if (this.isReady) this.frame?.contentWindow?.postMessage(message, page.origin);
      else this.waiting.push(message);
    }

    /** A new frame, since a new address for the old one would enter the host's history. */
    private render(): void {
      const address = new URL(page);
      address.searchParams.set("embed", "1");
      for (const name of OPTIONS) {
        const value = this.getAttribute(name);
        if (value) address.searchParams.set(name, value);
      }
      const link = new URL(this.getAttribute("link") ?? "", page);
      const lesson = link.searchParams.get("lesson");
      if (lesson) address.searchParams.set("lesson", lesson);
      address.hash = link.hash;
      const height = Number(this.frame?.height ?? this.getAttribute("height")) || USUAL_HEIGHT;
      this.frame = makeFrame({ address, height, title: this.title || "Poolscope" });
      this.frame.style.display = "block";
      this.isReady = false;
      this.shadow.replaceChildren(this.frame);
    }

    private readonly hear = ({ source, origin, data }: MessageEvent<EmbedMessage>): void => {
      if (!this.frame || source !== this.frame.contentWindow || origin !== page.origin) return;
      if (data.subject === "lti.frameResize") {
        this.frame.height = String(data.height);
        return;
      }
      const { subject, ...detail } = data;
      if (subject === "poolscope.ready") void this.begin();
      this.tell(subject.replace("poolscope.", ""), detail);
    };

    private async begin(): Promise<void> {
      const { frame } = this;
      const scenario = await this.ownScenario().catch((error: Error) =>
        this.tell("refused", { message: error.message }),
      );
      if (frame !== this.frame) return;
      this.isReady = true;
      if (scenario) this.load({ scenario });
      for (const message of this.waiting.splice(0)) this.say(message);
    }

    /** From the file that `src` names, or from a `<script type="text/yaml">` inside. */
    private async ownScenario(): Promise<string | undefined> {
      const src = this.getAttribute("src");
      if (!src) return this.querySelector("script")?.text;
      const response = await fetch(src);
      if (!response.ok) throw new Error(`${src}: HTTP ${response.status}`);
      return response.text();
    }

    private tell(name: string, detail: object): void {
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
    }
  }

  customElements.define("pool-scope", PoolScope);
}
