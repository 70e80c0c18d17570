import { type Driver, WAIT_MARK } from './driver.js';

/** Needs nothing from the system: a shim that was built into the program announces each wait. */
export const portable: Driver = {
  name: 'portable',
  launch: { env: { SAMPLERUN_WAIT_MARK: WAIT_MARK } },
  quietSeconds: [1.5, 0.4],
  watch: (_pid, announces) => ({
    look: (announced) => (announced ? 'waiting' : announces ? 'busy' : 'maybe'),
    typing() {},
  }),
};
