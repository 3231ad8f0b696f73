// Follows the server. Each request names the parts that the page holds, and is answered when one of them differs.

const RETRY_MS = 1000;

export class Link {
  #stamps = {};
  #values = {};
  #request = new AbortController();
  #isLost = false;

  // `choice` gives the query. `onState` gets the parts by name, or null when the server cannot be reached.
  // The next request waits for it, and so does the server's next step: for as many milliseconds more as it gives.
  constructor(choice, onState) {
    document.addEventListener("visibilitychange", () => this.askAgain());
    this.#follow(choice, onState);
  }

  askAgain() {
    this.#request.abort();
  }

  async #follow(choice, onState) {
    for (let pause = 0; ; ) {
      const { signal } = (this.#request = new AbortController());
      const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
      // A browser allows six connections to a server, so tabs in the background must not each hold one.
      if (document.hidden) {
        await aborted;
        continue;
      }
      const state = await this.#ask({ ...choice(), ...(pause > 0 && { pause: Math.ceil(pause) }) }, signal).catch(() => null);
      pause = 0;
      if (signal.aborted) continue;
      this.#isLost = !state;
      pause = await Promise.race([aborted.then(() => 0), onState(state).catch(reportError)]);
      if (!state) await Promise.race([aborted, new Promise((resolve) => setTimeout(resolve, RETRY_MS))]);
    }
  }

  async #ask(choice, signal) {
    const held = this.#isLost ? [] : Object.entries(this.#stamps).map(([name, stamp]) => [`has-${name}`, stamp]);
    const response = await fetch(`/state?${new URLSearchParams([...Object.entries(choice), ...held])}`, { signal });
    const { stamps, values } = await response.json();
    signal.throwIfAborted();
    const known = { ...this.#values, ...values };
    this.#stamps = stamps;
    this.#values = Object.fromEntries(Object.values(stamps).map((stamp) => [stamp, known[stamp]]));
    return Object.fromEntries(Object.entries(stamps).map(([name, stamp]) => [name, known[stamp]]));
  }
}
