// Screens a mono 16-bit WAV file: dart example/example.dart decision.bin take.wav
import 'dart:io';
import 'dart:typed_data';
import 'package:edgeuq/edgeuq.dart';
void main(List<String> paths) {
  final [model, wav] = [for (final path in paths) File(path).readAsBytesSync()];
  final screener = Screener(model, sampleRate: ByteData.sublistView(wav).getUint32(24, Endian.little));
  final answer = (screener..pushPcm16(wav.sublist(44))).finish();
  print('${answer.decision.name}: ${answer.message}');
}
