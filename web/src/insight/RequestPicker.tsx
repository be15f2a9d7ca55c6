import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { followedRequest } from "../state/insight";
import { slowFrame } from "../state/pace";
import { look } from "../state/playground";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";

/** While it is on the page, the engine follows the request that it names. */
export function RequestPicker(): VNode {
  const wanted = followedRequest.value;
  useEffect(() => look({ followsRequest: true, request: wanted }), [wanted]);
  useEffect(() => () => look({ followsRequest: false }), []);
  const request = slowFrame.value?.request;
  return (
    <div class="card-head request-picker">
      <p>{request && t("request-title", { number: request.number, of: request.of })}</p>
      <IconButton
        icon="previous"
        label={t("request-previous")}
        disabled={request ? request.previousId === null : wanted === 0}
        onClick={() => {
          followedRequest.value = request?.previousId ?? 0;
        }}
      />
      <IconButton
        icon="next"
        label={t("request-next")}
        disabled={!request || request.number === request.of}
        onClick={() => {
          followedRequest.value = (request?.id ?? 0) + 1;
        }}
      />
    </div>
  );
}
