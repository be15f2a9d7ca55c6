// Both ends of every Worker: typed messages, and word of its death.
//
// A Worker that the browser kills fires no event. But it does give up its Web Locks, so each one
// holds a lock for as long as it lives, and its parent waits in line for the same lock.

import { crash, type Failure } from "./failure";

type Envelope<Message> = { message: Message } | { failure: Failure } | { lifeLock: string | null };

export interface Child<Request> {
  post(request: Request): void;
  /** Settles once its script is running, or has failed to. */
  readonly started: Promise<void>;
  /** Nothing more is heard from it, and once it has started and `afterMs` passed, it is ended. */
  dismiss(afterMs?: number): void;
}

export interface Listener<Reply> {
  onReply(reply: Reply): void;
  onFailure(failure: Failure): void;
}

export function adopt<Request, Reply>(worker: Worker, listener: Listener<Reply>): Child<Request> {
  const dismissed = new AbortController();
  const { signal } = dismissed;
  const fail = (failure: Failure): void => {
    if (!signal.aborted) listener.onFailure(failure);
  };
  const open = ({ data }: MessageEvent<Envelope<Reply>>): void => {
    if ("message" in data) listener.onReply(data.message);
    else if ("failure" in data) fail(data.failure);
    else if (data.lifeLock) {
      navigator.locks
        .request(data.lifeLock, { signal }, () => fail({ cause: "worker-died", detail: "" }))
        .catch(() => {}); // Being dismissed takes it out of the line.
    }
  };
  const onError = (event: ErrorEvent): void => {
    event.preventDefault();
    // An error with no message is a script that could not be fetched.
    fail(event.message ? crash(event.message) : { cause: "load", detail: "" });
  };
  worker.addEventListener("message", open, { signal });
  worker.addEventListener("error", onError, { signal });
  const started = new Promise<void>((settle) => {
    for (const type of ["message", "error"])
      worker.addEventListener(type, () => settle(), { once: true });
  });
  return {
    post: (request) => worker.postMessage(request),
    started,

    dismiss(afterMs = 0) {
      dismissed.abort();
      started.then(() => setTimeout(() => worker.terminate(), afterMs));
    },
  };
}

export function reply<Reply>(message: Reply): void {
  postMessage({ message } satisfies Envelope<Reply>);
}

export function reportFailure(failure: Failure): void {
  postMessage({ failure } satisfies Envelope<never>);
}

/** In a Worker: handles the parent's requests, one at a time and in order. */
export function handleRequests<Request>(handle: (request: Request) => void | Promise<void>): void {
  let turn = holdLifeLock();
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    turn = turn.then(() => handle(data)).catch((thrown) => reportFailure(crash(thrown)));
  });
}

/** Where locks are not to be had, as with storage blocked, the Worker does without. */
async function holdLifeLock(): Promise<void> {
  const lifeLock = await new Promise<string>((held, refused) => {
    const lifeLock = `poolscope-${crypto.randomUUID()}`;
    const holdForEver = (): Promise<never> => {
      held(lifeLock);
      return new Promise(() => {});
    };
    navigator.locks.request(lifeLock, holdForEver).catch(refused);
  }).catch(() => null);
  postMessage({ lifeLock } satisfies Envelope<never>);
}
