/// What a screener answers. Each answer is the core's JSON, with a getter for each key, so one that
/// was stored as its `json` can be made again.
library;

import 'dart:convert' show jsonDecode;

/// Only `rerecord` asks for another take. `partial` has no label, and its verdicts say what is known.
enum Decision { accept, rerecord, refer, partial }

enum Verdict { present, absent, unsure }

/// Its name is not State, which would clash with Flutter's.
enum MonitorState { listening, cannotTell, notHearing }

extension type _Fields(Map<String, Object?> _values) {
  _Fields.of(Object? object) : this(object as Map<String, Object?>? ?? const {});

  String? text(String key) => _values[key] as String?;
  double real(String key) => (_values[key] as num?)?.toDouble() ?? double.nan;
  int whole(String key) => _values[key] as int;
  T? maybe<T>(String key) => _values[key] as T?;
  _Fields object(String key) => _Fields.of(_values[key]);
  Iterable<_Fields> objects(String key) => (_values[key] as List<Object?>).map(_Fields.of);

  T choice<T extends Enum>(String key, List<T> choices) =>
      choices.firstWhere((each) => each.name.toLowerCase() == text(key)!.replaceAll('_', ''));

  Map<String, T> named<T>(String key, T Function(_Fields, String) read) => {
    for (final name in object(key)._values.keys) name: read(object(key), name),
  };
}

abstract class _Parsed {
  /// The answer as text to store or send, with the keys that Python gives it.
  final String json;
  final _Fields _raw;

  _Parsed(this.json) : _raw = _Fields.of(jsonDecode(json));
}

/// Where a finding was heard, in seconds from the start of the audio.
final class Event {
  final _Fields _raw;
  Event._(this._raw);

  double get startSeconds => _raw.real('start_s');
  double get endSeconds => _raw.real('end_s');
  String get label => _raw.text('label')!;
  double get confidence => _raw.real('confidence');
}

/// What an answer, an examination and each of its sites say.
mixin _Decided {
  _Fields get _raw;

  Decision get decision => _raw.choice('decision', Decision.values);
  String? get label => _raw.text('label');
  Map<String, Verdict> get verdicts => _raw.named('verdicts', (raw, name) => raw.choice(name, Verdict.values));

  /// It is null where the model cannot tell.
  int? get breathsPerMinute => _raw.maybe('breaths_per_minute');
}

abstract class _Worded extends _Parsed with _Decided {
  _Worded(super.json);

  String get message => _raw.text('message')!;

  /// With the values, all that an app needs to say the message in its own words.
  String get messageId => _raw.text('message_id')!;
  Map<String, String> get messageValues => _raw.named('message_values', (raw, name) => raw.text(name)!);

  /// By the WHO's limits, so it needs a rate and an age under five.
  bool? get fastBreathing => _raw.maybe('fast_breathing');
}

/// Unless it is accepted, show only the message and the verdicts. With no sound the numbers are NaN.
final class Answer extends _Worded {
  Answer(super.json);

  String? get reason => _raw.text('reason');

  /// It is finer than the reason, such as "noise".
  String? get cause => _raw.text('cause');

  /// The labelled recordings that this one sounds like, if any.
  String? get source => _raw.text('source');

  /// Whether the model is validated for that source.
  bool get validated => _raw.object('model').maybe<bool>('validated')!;

  /// Whether coughs are far louder or fainter than in the sound check.
  bool? get microphoneMoved => _raw.maybe('microphone_moved');
  int get takes => _raw.whole('takes');
  double get judgedSeconds => _raw.real('judged_s');
  double get confidence => _raw.real('confidence');
  double get aleatoric => _raw.real('aleatoric');
  double get epistemic => _raw.real('epistemic');
  double get unfamiliarity => _raw.real('unfamiliarity');
  double get quality => _raw.real('quality');
  Map<String, double> get findings => _raw.named('findings', (raw, name) => raw.real(name));
  Map<String, double> get probabilities => _raw.named('probabilities', (raw, name) => raw.real(name));
  List<Event> get events => _raw.objects('events').map(Event._).toList();

  /// How often each finding was heard, if the model counts them and the answer is accepted.
  Map<String, int> get counts => _raw.named('counts', (raw, name) => raw.whole(name));
}

final class Site with _Decided {
  @override
  final _Fields _raw;
  Site._(this._raw);

  String? get reason => _raw.text('reason');
}

/// One answer for several sites on one chest.
final class Examination extends _Worded {
  Examination(super.json);

  Map<String, Site> get sites => _raw.named('sites', (raw, name) => Site._(raw.object(name)));
}

final class SoundCheck extends _Parsed {
  SoundCheck(super.json);

  /// How loud the person's coughs are here. It is null if the check failed.
  double? get coughDb => _raw.maybe<num>('cough_db')?.toDouble();
  String get message => _raw.text('message')!;
}

/// One line of a diary. Store its [json] unchanged, and `edgeuq history --import` reads it.
final class DiaryRecord extends _Parsed {
  DiaryRecord(super.json);

  /// It is "diary", "minute", "bout", "episode" or "status".
  String get type => _raw.text('type')!;

  /// When it began, as ISO 8601 in UTC.
  String get time => _raw.text('time')!;

  /// The finding of an episode or a bout.
  String? get label => _raw.text('label');

  /// A bout's coughs.
  int? get count => _raw.maybe('count');

  /// A minute has the rest, and elsewhere they are NaN or null. The time listening was judged.
  double get listeningSeconds => _raw.real('listening_s');
  double get cannotTellSeconds => _raw.real('cannot_tell_s');
  double get notHearingSeconds => _raw.real('not_hearing_s');
  double get noisySeconds => _raw.real('noisy_s');
  String? get cause => _raw.text('cause');
  int? get breathsPerMinute => _raw.maybe('breaths_per_minute');
}

sealed class Notice extends _Parsed {
  Notice._(super.json);

  factory Notice(String json) =>
      _Fields.of(jsonDecode(json)).text('type') == 'episode' ? Episode._(json) : StateChange._(json);
}

/// One cough, or one stretch of a lasting finding. Each is told once.
final class Episode extends Notice {
  Episode._(super.json) : super._();

  int get id => _raw.whole('id');
  Event get event => Event._(_raw);
}

/// A monitor starts as listening. In any other state, no episode does not mean no cough.
final class StateChange extends Notice {
  StateChange._(super.json) : super._();

  MonitorState get state => _raw.choice('state', MonitorState.values);
  String? get reason => _raw.text('reason');
  String get message => _raw.text('message')!;
  double get startSeconds => _raw.real('start_s');
}

/// All that a monitor has heard so far.
final class Summary extends _Parsed {
  Summary(super.json);

  late final answer = Answer(json);
  MonitorState get state => _raw.choice('state', MonitorState.values);

  /// The episodes of each finding.
  Map<String, int> get counts => answer.counts;

  /// The same, for each hour of listening. They are NaN until there has been some.
  Map<String, double> get perJudgedHour => _raw.named('per_judged_hour', (raw, name) => raw.real(name));
  double get judgedShare => _raw.real('judged_share');
  double get listeningSeconds => _raw.real('listening_s');
  double get cannotTellSeconds => _raw.real('cannot_tell_s');
  double get notHearingSeconds => _raw.real('not_hearing_s');

  /// The part of [cannotTellSeconds] in which noise would have hidden a cough.
  double get noisySeconds => _raw.real('noisy_s');
  int get gaps => _raw.whole('gaps');
  double get lostSeconds => _raw.real('lost_s');
}
