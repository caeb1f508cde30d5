/** Sends one value at a time, in order. Of those that come meanwhile, only the latest follows. `send` must not reject. */
export function latestOnly<Value>(send: (value: Value) => Promise<void>): (value: Value) => void {
  let queue = Promise.resolve();
  let given = 0;
  return (value) => {
    const turn = ++given;
    queue = queue.then(() => (turn === given ? send(value) : undefined));
  };
}
