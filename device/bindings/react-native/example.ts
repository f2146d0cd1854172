// Counts coughs from the microphone, with react-native-audio-api. It returns the function that stops it.
import { AudioManager, AudioRecorder } from "react-native-audio-api";
import { type Notice, Screener } from "react-native-edgeuq";

export async function countCoughs(model: ArrayBuffer, tell: (notice: Notice) => void) {
  if ((await AudioManager.requestRecordingPermissions()) !== "Granted") throw new Error("no permission");
  // In the background iOS lets only a session that mixes start again, as after an alarm.
  AudioManager.setAudioSessionOptions({ iosCategory: "playAndRecord", iosMode: "measurement", iosOptions: ["mixWithOthers"] });
  const [recorder, screener] = [new AudioRecorder(), await Screener.load(model, 16000)];
  let rate = 16000;
  screener.monitor(tell);
  recorder.onAudioReady({ sampleRate: rate, bufferLength: 1600, channelCount: 1 }, ({ buffer }) => {
    if (buffer.sampleRate !== rate) screener.resume((rate = buffer.sampleRate));
    screener.push(buffer.getChannelData(0));
  });
  recorder.onError(() => screener.outage(0));
  const started = await recorder.start();
  if (started.status === "error") throw new Error(started.message);
  return async () => {
    recorder.clearOnAudioReady();
    await recorder.stop();
    await screener.finish();
    return screener.summary();
  };
}
