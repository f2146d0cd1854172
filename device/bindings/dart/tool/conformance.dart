// Holds the package to a model's vectors: dart tool/conformance.dart MODEL_FOLDER
import 'dart:collection';
import 'dart:convert';
import 'dart:io';
import 'dart:math';
import 'dart:typed_data';

import 'package:edgeuq/edgeuq.dart';

const wavHeader = 44;
const chunkBytes = 1467; // It is odd, so every other chunk ends within a sample.
final number = RegExp(r'-?[\d.]+(?:e[-+]?\d+)?');

/// The texts must be the same, but that a number after ":~" need only be near.
bool agrees(String found, List<String> words) {
  var at = 0;
  for (var (place, part) in words.skip(1).join(' ').split(RegExp('(?<=:)~')).indexed) {
    if (place > 0) {
      final (wanted, given) = (number.matchAsPrefix(part)!, number.matchAsPrefix(found, at));
      if (given == null) return false;
      final (expected, value) = (double.parse(wanted[0]!), double.parse(given[0]!));
      if ((value - expected).abs() > double.parse(words[0]) * max(1, expected.abs())) return false;
      (part, at) = (part.substring(wanted.end), given.end);
    }
    if (!found.startsWith(part, at)) return false;
    at += part.length;
  }
  return at == found.length;
}

void main(List<String> arguments) {
  Uint8List read(String name) => File('${arguments.single}/$name').readAsBytesSync();
  final (verdicts, notices) = (<bool>[], Queue<String>());
  var (screener, name, rate) = (Screener(read('decision.bin'), sampleRate: 16000), '', 16000);
  void judge(bool right) {
    verdicts.add(right);
    if (!right) print('wrong: $name');
  }

  // The cases that start from made-up outputs are for the core's own program.
  final cases = utf8.decode(read('vectors/cases.txt')).split(RegExp('\n(?=case )'));
  for (final line in cases.where((text) => !text.contains('\nwindow ')).expand(LineSplitter.split)) {
    final [verb, ...words] = line.split(' ');
    switch (verb) {
      case '':
        break;
      case 'version':
        if (words[0] != '3') throw StateError('the vectors are of another version than this program');
      case 'case':
        name = words[0];
        if (rate != int.parse(words[1])) {
          screener.close();
          screener = Screener(read('decision.bin'), sampleRate: rate = int.parse(words[1]));
        }
        screener.reset();
        notices.clear();
      case 'audio':
        final wav = read('vectors/${words[0]}');
        for (var at = wavHeader; at < wav.length; at += chunkBytes) {
          screener.pushPcm16(Uint8List.sublistView(wav, at, min(at + chunkBytes, wav.length)));
        }
      case 'gap':
        screener.gap(double.parse(words[0]));
      case 'outage':
        screener.outage(double.parse(words[0]));
      case 'resume':
        screener.resume(rate = int.parse(words[0]));
      case 'monitor':
        screener.monitor((notice) => notices.add(notice.json));
      case 'site':
        screener.keepSite(words.join(' '));
      case 'notice':
        judge(notices.isNotEmpty && agrees(notices.removeFirst(), words));
      case 'finish':
        judge(agrees(screener.finish().json, words));
      case 'examine':
        judge(agrees(screener.examine().json, words));
      case 'summary':
        judge(agrees(screener.summary().json, words) && notices.isEmpty);
      default:
        throw StateError('the vectors have a command that this program lacks: $line');
    }
  }
  print('${verdicts.where((right) => right).length} of ${verdicts.length} agree');
  exitCode = verdicts.isEmpty || verdicts.contains(false) ? 1 : 0;
}
