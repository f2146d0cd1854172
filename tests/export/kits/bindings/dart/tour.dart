// An app that uses every call, and prints each answer's JSON and then its typed fields.
import 'dart:io';
import 'dart:typed_data';

import 'package:edgeuq/edgeuq.dart';

Iterable<String> flat(Object? field) => switch (field) {
  Iterable<Object?>() => field.expand(flat),
  Map<String, Object?>() => flat((field.keys.toList()..sort()).map((key) => [key, field[key]])),
  Event() => flat([field.startSeconds, field.endSeconds, field.label, field.confidence]),
  Site() => flat([field.decision, field.label, field.reason, field.verdicts, field.breathsPerMinute]),
  Enum() => [field.name.replaceAllMapped(RegExp('[A-Z]'), (letter) => '_${letter[0]}').toLowerCase()],
  _ => ['$field'],
};

void show(List<Object?> fields) => print(flat(fields).join('\t'));

List<Object?> fieldsOf(Answer a) => [
  [a.decision, a.label, a.reason, a.cause, a.message, a.messageId, a.messageValues, a.takes, a.judgedSeconds],
  [a.confidence, a.aleatoric, a.epistemic, a.unfamiliarity, a.quality, a.findings, a.probabilities],
  [a.verdicts, a.breathsPerMinute, a.fastBreathing, a.source, a.microphoneMoved, a.validated, a.events],
];

void showAnswer(Answer answer) => show([answer.json, fieldsOf(answer), answer.counts]);

void showExamination(Examination e) {
  final words = [e.decision, e.label, e.message, e.messageId, e.messageValues];
  show([e.json, words, e.verdicts, e.breathsPerMinute, e.fastBreathing, e.sites]);
}

void showRecord(DiaryRecord r) {
  final seconds = [r.listeningSeconds, r.cannotTellSeconds, r.notHearingSeconds, r.noisySeconds];
  show(['[${r.json}]', r.type, r.time, r.label, r.count, seconds, r.cause, r.breathsPerMinute]);
}

String errorOf(void Function() call) {
  try {
    call();
  } on EdgeUQException catch (error) {
    return error.message;
  }
  throw StateError('there was no error');
}

void main(List<String> arguments) {
  final [lung, cough, sounds] = arguments;
  Uint8List model(String folder) => File('$folder/decision.bin').readAsBytesSync();
  Int16List pcm(String name) => Int16List.sublistView(File('$sounds/$name.wav').readAsBytesSync(), 44);

  final [chest, chestAgain, first, room, roomAgain] = [
    for (final folder in [lung, lung, cough, cough, cough]) Screener(model(folder), sampleRate: 8000),
  ];
  show([null, chest.takeSeconds, chest.breathingSeconds, room.breathingSeconds]);

  chest.setAge(3);
  chest.push(Float32List.fromList([for (final sample in pcm('wheeze')) sample / 32768]));
  showAnswer(chest.finish());
  chest.keepSite('左 "upper" 🫁');
  chest.pushPcm16(pcm('wheeze').sublist(0, 12000));
  showAnswer(chest.finish());
  chestAgain.restore(chest.save());
  for (final each in [chest, chestAgain]) {
    showAnswer((each..finish()).finish());
    showExamination((each..keepSite('right')).examine());
  }

  final check = (first..pushPcm16(pcm('coughs'))..pushPcm16(pcm('coughs'))).soundCheck();
  show([check.json, check.coughDb, check.message]);
  showAnswer((room..setSoundCheck(check.coughDb)..pushPcm16(pcm('coughs'))).finish());

  void tell(Notice n) {
    show(switch (n) {
      Episode() => [n.json, n.id, n.event],
      StateChange() => [n.json, n.state, n.reason, n.message, n.startSeconds],
    });
    room.summary();
  }

  room
    ..diary = showRecord
    ..monitor(tell)
    ..setClock(DateTime.fromMillisecondsSinceEpoch(1700000000250))
    ..pushPcm16(pcm('coughs'))
    ..outage(30);
  roomAgain
    ..diary = showRecord
    ..restore(room.save(), tell)
    ..setClock(DateTime.fromMillisecondsSinceEpoch(1700000120250))
    ..resume(8000)
    ..pushPcm16(pcm('coughs'))
    ..finish();
  final s = roomAgain.summary();
  final seconds = [s.listeningSeconds, s.cannotTellSeconds, s.notHearingSeconds, s.noisySeconds, s.lostSeconds];
  show([s.json, fieldsOf(s.answer), s.state, s.counts, s.perJudgedHour, s.judgedShare, seconds, s.gaps]);

  print(errorOf(() => Screener(model(lung), sampleRate: 999)));
  print(errorOf(() => Screener(model(lung).sublist(0, 5000), sampleRate: 8000)));
  print(errorOf(() => chest.push(Float32List.fromList([0, double.nan]))));
  print(errorOf(chest.summary));
  print(errorOf(() => chest.restore(chest.save().substring(2))));
  print(errorOf(() => chest.restore(room.save())));
  errorOf(() => chest.pushPcm16(Float32List(2)));
  errorOf((chest..close()..close()).peek);
}
