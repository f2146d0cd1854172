// An app that uses every call, and prints each answer's JSON and then its typed fields.
import 'dart:io';
import 'dart:typed_data';

import 'package:edgeuq/edgeuq.dart';

Iterable<String> flat(Object? field) => switch (field) {
  Iterable<Object?>() => field.expand(flat),
  Map<String, Object?>() => flat((field.keys.toList()..sort()).map((key) => [key, field[key]])),
  Event() => flat([field.startSeconds, field.endSeconds, field.label, field.confidence]),
  Site() => flat([field.decision, field.label, field.reason]),
  Enum() => [field.name.replaceAllMapped(RegExp('[A-Z]'), (letter) => '_${letter[0]}').toLowerCase()],
  _ => ['$field'],
};

void show(List<Object?> fields) => print(flat(fields).join('\t'));

List<Object?> fieldsOf(Answer a) => [
  [a.decision, a.label, a.reason, a.cause, a.message, a.messageId, a.messageValues, a.takes, a.judgedSeconds],
  [a.confidence, a.aleatoric, a.epistemic, a.unfamiliarity, a.quality, a.findings, a.probabilities, a.events],
];

void showAnswer(Answer answer) => show([answer.json, fieldsOf(answer), answer.counts]);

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

  final chest = Screener(model(lung), sampleRate: 8000);
  chest.push(Float32List.fromList([for (final sample in pcm('wheeze')) sample / 32768]));
  showAnswer(chest.finish());
  chest.keepSite('左 "upper" 🫁');
  chest.pushPcm16(pcm('wheeze').sublist(0, 12000));
  showAnswer(chest.finish());
  chest.keepSite('right');
  final found = chest.examine();
  show([found.json, found.decision, found.label, found.message, found.messageId, found.messageValues, found.sites]);

  final room = Screener(model(cough), sampleRate: 8000)..pushPcm16(pcm('coughs'));
  showAnswer(room.finish());
  room.monitor((n) {
    show(switch (n) {
      Episode() => [n.json, n.id, n.event],
      StateChange() => [n.json, n.state, n.reason, n.message, n.startSeconds],
    });
    room.summary();
  });
  room
    ..pushPcm16(pcm('coughs'))
    ..outage(30)
    ..resume(8000)
    ..pushPcm16(pcm('coughs'))
    ..finish();
  final s = room.summary();
  final seconds = [s.listeningSeconds, s.cannotTellSeconds, s.notHearingSeconds, s.noisySeconds, s.lostSeconds];
  show([s.json, fieldsOf(s.answer), s.state, s.counts, s.perJudgedHour, s.judgedShare, seconds, s.gaps]);

  print(errorOf(() => Screener(model(lung), sampleRate: 999)));
  print(errorOf(() => Screener(model(lung).sublist(0, 5000), sampleRate: 8000)));
  print(errorOf(() => chest.push(Float32List.fromList([0, double.nan]))));
  print(errorOf(chest.summary));
  errorOf(() => chest.pushPcm16(Float32List(2)));
  errorOf((chest..close()..close()).peek);
}
