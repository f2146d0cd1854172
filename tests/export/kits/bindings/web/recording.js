// An app on the package's public microphone, which a bundler takes with no settings.
import { Screener } from "edgeuq-kit";
import { Microphone } from "edgeuq-kit/microphone";

const Context = AudioContext;
window.AudioContext = function () { return (window.context = new Context()); };
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
const load = async (rate) =>
  Screener.load(await (await fetch("../models/cough/decision.bin")).arrayBuffer(), rate);

window.night = async () => {
  const [microphone, stop] = [new Microphone(), new AbortController()];
  const screener = await load(microphone.sampleRate);
  screener.monitor();
  const [began, listening] = [Date.now(), microphone.listen(screener, stop.signal)];
  const heardMore = async () => {
    const { result, lostSeconds } = await screener.summary();
    for (let now; now = await screener.summary(); await pause(0.1))
      if (now.result.endSeconds - now.lostSeconds > result.endSeconds - lostSeconds + 0.5) return now;
  };
  const before = await heardMore();
  // A browser keeps it suspended, whatever the page asks, until the call has ended.
  context.resume = () => new Promise(() => {});
  await context.suspend();
  await pause(2.5);
  delete context.resume;
  await context.resume();
  const after = await heardMore();
  const clock = (Date.now() - began) / 1000;
  stop.abort();
  await listening;
  return { lost: after.lostSeconds - before.lostSeconds, behind: clock - after.result.endSeconds };
};

window.takes = async () => {
  const screener = await load(48000);
  const outcome = (options, during) => {
    const stop = new AbortController();
    const progress = (share) => during(stop, share);
    return new Microphone(options).recordTake(screener, { progress, signal: stop.signal })
      .catch((error) => error.fault ?? error.name);
  };
  const change = () => navigator.mediaDevices.dispatchEvent(new Event("devicechange"));
  return [
    await outcome({ deviceId: "a stethoscope that is not there" }),
    await outcome({}, () => context.suspend()),
    await outcome({}, (stop, share) => (share < 0.1 ? change() : stop.abort())),
    await outcome({}, () => (navigator.mediaDevices.enumerateDevices = async () => [], change())),
    (await screener.finish()).takes,
  ];
};
