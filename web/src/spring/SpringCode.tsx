import type { ComponentChildren, VNode } from "preact";
import type { SpringCode as Code } from "../engine/types";
import { t } from "../text/translate";
import { CopyButton } from "../ui/CopyButton";
import "./spring-code.css";

/** A string, an annotation or a comment. Strings are matched so that none is taken for the others. */
const MARKED = /("(?:[^"\\]|\\.)*"|@\w+|\/\/.*|#.*)/;

/** A long line wraps where a programmer would break it: before a chained call, or after a bracket. */
function breakable(code: string): ComponentChildren {
  return code.split(/(?<=\))(?=\.)|(?<=\()(?!\))/).flatMap((piece) => [piece, <wbr />]);
}

/** `of` tells it from the other variants' code. */
export function SpringCode({ code, of }: { code: Code; of: string }): VNode {
  const { stack, properties, imports, classes } = code;
  return (
    <div class="spring-code">
      <p class="note">{t(`spring-stack.${stack}`)}</p>
      <Listing name="application.yml" of={of} shown={properties} whole={properties} />
      <Listing
        name="RequestController.java"
        of={of}
        shown={classes}
        whole={`${imports}\n${classes}`}
      />
    </div>
  );
}

function Listing(props: { name: string; of: string; shown: string; whole: string }): VNode {
  const { name, of, shown, whole } = props;
  const kindOf = (part: string): string | undefined =>
    ({ "@": "annotation", "/": "comment", "#": "comment" })[part.charAt(0)];
  return (
    <>
      <div class="card-head">
        <code>{name}</code>
        <CopyButton text={whole} />
      </div>
      <section aria-label={t("spring-code.file", { name, of })}>
        <pre>
          {shown
            .split(MARKED)
            .map((part, index) =>
              index % 2 ? <span class={kindOf(part)}>{part}</span> : breakable(part),
            )}
        </pre>
      </section>
    </>
  );
}
