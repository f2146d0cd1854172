import 'dart:collection';
import 'dart:convert';
import 'dart:typed_data';

import 'answers.dart';
import 'bridge.dart';

final class EdgeUQException implements Exception {
  final String message;
  const EdgeUQException(this.message);

  @override
  String toString() => 'EdgeUQException: $message';
}

/// One open model. It judges takes, examines several sites, or monitors for hours.
///
/// Each call does its work at once, in the isolate that opened it. Bad input, a call out of turn and
/// a call after [close] throw [EdgeUQException] and change nothing.
final class Screener {
  Bridge? _bridge = Bridge();
  void Function(Notice)? _listener;
  final _notices = Queue<String>();
  var _oddByte = <int>[];

  /// How long a take should last.
  late final double takeSeconds;

  /// How long a take must last to count even slow breathing, if the model counts breaths.
  late final double? breathingSeconds;

  /// It is handed each record of the diary that [setClock] starts. Set it before [restore].
  void Function(DiaryRecord)? diary;

  /// Opens the bytes of a kit's decision.bin, for a microphone of 1,000 to 768,000 Hz.
  Screener(TypedData model, {required int sampleRate}) {
    try {
      final info = _objectOf(_ask('open', sampleRate, model));
      takeSeconds = (info['take_s'] as num).toDouble();
      breathingSeconds = (info['breathing_s'] as num?)?.toDouble();
    } catch (_) {
      close();
      rethrow;
    }
  }

  /// With an age, an answer says whether breathing is fast. With null, it is unknown again.
  void setAge(double? years) => _ask('set_age', years ?? -1);

  /// Ends the sound so far as a sound check: a few coughs from the bed. If it worked, it is used from now on.
  SoundCheck soundCheck() => SoundCheck(_cut('sound_check'));

  /// Uses the `coughDb` of an earlier night's check, or none.
  void setSoundCheck(double? coughDb) => _ask('set_sound_check', coughDb ?? double.nan);

  /// Adds mono samples in -1 to 1. A bad chunk is refused whole.
  void push(Float32List samples) => _ask('push', 0, samples);

  /// Adds mono 16-bit samples: an Int16List, or little-endian bytes as recording packages give them.
  ///
  /// A chunk of bytes may end in the middle of a sample.
  void pushPcm16(TypedData samples) {
    if (samples is! Int16List && samples.elementSizeInBytes != 1) {
      throw const EdgeUQException('16-bit samples must be an Int16List, or bytes');
    }
    final bytes = (BytesBuilder(copy: false)..add(_oddByte)..add(Uint8List.sublistView(samples))).takeBytes();
    _oddByte = bytes.sublist(bytes.length - bytes.length % 2);
    _ask('push_pcm16', 0, bytes);
  }

  /// Says that audio was lost, as when Bluetooth drops packets; 0 if for how long is unknown.
  void gap(double seconds) => _cut('gap', seconds);

  /// Says that the recorder has been dead or silenced for this long. A monitor is then not hearing.
  void outage(double seconds) => _cut('outage', seconds);

  /// Says that the recorder has been opened again, at this rate.
  void resume(int sampleRate) => _cut('resume', sampleRate);

  /// Returns the answer for this take so far, which goes on.
  Answer peek() => Answer(_ask('peek'));

  /// Ends the take, or monitoring, and returns the answer. After `rerecord`, push the next take.
  Answer finish() => Answer(_cut('finish'));

  /// Forgets the take under way and keeps the earlier ones, as when the microphone has failed.
  void discard() => _cut('discard');

  /// Keeps the answer for the finished takes under this name, and starts on the next site.
  void keepSite(String name) => _ask('keep_site', 0, utf8.encode(name));

  /// Returns one answer for the sites that were kept. A finding at one is never outvoted.
  Examination examine() => Examination(_ask('examine'));

  /// Forgets all takes and sites, and starts monitoring. The listener hears of each episode and change of state.
  void monitor([void Function(Notice)? listener]) {
    _cut('monitor');
    _listener = listener;
  }

  /// Starts a monitor's diary. After [restore] call it again: the time since, up to a day, is a gap.
  void setClock([DateTime? now]) => _ask('set_clock', (now ?? DateTime.now()).millisecondsSinceEpoch / 1000);

  /// Sums up the monitoring so far, or after [finish] all of it.
  Summary summary() => Summary(_ask('summarise'));

  /// Returns the takes, the sites, the age, the sound check and a monitor's totals as text, with no audio.
  String save() => _objectOf(_ask('save'))['state'] as String;

  /// Goes on from what [save] returned with the same model. The listener is for a monitor.
  void restore(String state, [void Function(Notice)? listener]) {
    _cut('restore', 0, utf8.encode(state));
    _listener = listener;
  }

  /// Forgets all takes and sites, the age and the sound check, and stops monitoring: for another person.
  void reset() => _cut('reset');

  /// Lets go of the model's memory.
  void close() {
    _bridge?.close();
    _bridge = null;
  }

  /// After such a call the next bytes are another recording's, and start on a whole sample.
  String _cut(String name, [num number = 0, TypedData? data]) {
    final answer = _ask(name, number, data);
    _oddByte = [];
    return answer;
  }

  /// The listener runs once the core has returned, so that it may throw or call the screener.
  String _ask(String name, [num number = 0, TypedData? data]) {
    final bridge = _bridge ?? (throw const EdgeUQException('the screener is closed'));
    _notices.addAll(bridge.call(name, number.toDouble(), data ?? Uint8List(0)).split('\n'));
    final last = _notices.removeLast();
    if (last.startsWith('{"error"')) throw EdgeUQException(_objectOf(last)['error'] as String);
    while (_notices.isNotEmpty) {
      final json = _notices.removeFirst();
      final fields = _objectOf(json);
      if (fields.containsKey('time')) diary?.call(DiaryRecord(json));
      if (fields['type'] case 'episode' || 'status') _listener?.call(Notice(json));
    }
    return last;
  }
}

Map<String, Object?> _objectOf(String json) => jsonDecode(json) as Map<String, Object?>;
