// Stands in for the time of day. It moves only by a millisecond at each look and by each timer, so every run sees the same.
import timers = require('node:timers');
import promisedTimers = require('node:timers/promises');

const date = process.env.SAMPLERUN_DATE;
let now = Number(date) * 1000;
const look = () => now++;

const reach = (time: number) => {
  now = Math.max(now, time);
};
const lengthOf = (delay: unknown) => Math.max(1, Math.trunc(Number(delay)) || 0);

/** The clock has come to a timer's time when its callback runs. */
const moving = <Timer extends typeof setTimeout | typeof setInterval>(timer: Timer): Timer =>
  new Proxy(timer, {
    apply(plain, self, [callback, delay, ...rest]) {
      let due = now;
      function onTime(this: unknown, ...args: unknown[]) {
        due += lengthOf(delay);
        reach(due);
        return Reflect.apply(callback, this, args);
      }
      return Reflect.apply(plain, self, [typeof callback === 'function' ? onTime : callback, delay, ...rest]);
    },
  });

if (date) {
  Date.now = look;
  globalThis.Date = new Proxy(Date, {
    construct: (plain, args, target) => Reflect.construct(plain, args.length > 0 ? args : [look()], target),
    apply: (plain) => new plain(look()).toString(),
  });
  Date.prototype.constructor = Date;

  const movingTimers = { setTimeout: moving(setTimeout), setInterval: moving(setInterval) };
  Object.assign(globalThis, movingTimers);
  Object.assign(timers, movingTimers);

  const sleep = promisedTimers.setTimeout;
  Object.assign(promisedTimers, {
    setTimeout(...args: Parameters<typeof sleep>) {
      const due = now + lengthOf(args[0]);
      return sleep(...args).finally(() => reach(due));
    },
  });

  Atomics.wait = new Proxy(Atomics.wait, {
    apply(plain, self, args) {
      const outcome = Reflect.apply(plain, self, args);
      if (outcome === 'timed-out') now += lengthOf(args[3]);
      return outcome;
    },
  });
}
