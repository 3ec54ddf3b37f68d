// The server's clock. The device's own may be wrong, or be set right while the page is open, so it is not used.

/** If the wall clock and `performance.now` drift apart by more than this, the device has slept. */
const SLEEP_THRESHOLD_MS = 1000;

const deviceOffset = () => Date.now() - performance.now();

let serverOffset = deviceOffset();
let offsetWhenSet = deviceOffset();

export function setServerTime(seconds: number): void {
  serverOffset = seconds * 1000 - performance.now();
  offsetWhenSet = deviceOffset();
}

/** In seconds since 1970. */
export const serverTime = () => (serverOffset + performance.now()) / 1000;

/** `performance.now` may stand still while a device sleeps, and then the server must be asked again. */
export const mayHaveSlept = () => Math.abs(deviceOffset() - offsetWhenSet) > SLEEP_THRESHOLD_MS;
