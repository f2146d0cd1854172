/// One instance of the C core. edgeuq_bridge.h lists the calls, and describes the reply.
library;

import 'dart:convert';
import 'dart:ffi';
import 'dart:io';
import 'dart:typed_data';

typedef _Handle = Pointer<Void>;
typedef _Bytes = Pointer<Uint8>;

final _library = DynamicLibrary.open(switch (Platform.operatingSystem) {
  'ios' => 'edgeuq.framework/edgeuq',
  'macos' => 'libedgeuq_dart.dylib',
  _ => 'libedgeuq_dart.so',
});
final _create = _library.lookupFunction<_Handle Function(), _Handle Function()>('edgeuq_bridge_create');
final _input = _library.lookupFunction<_Bytes Function(_Handle, Size), _Bytes Function(_Handle, int)>(
  'edgeuq_bridge_input',
);
final _call = _library
    .lookupFunction<
      _Bytes Function(_Handle, _Bytes, Double, _Bytes, Size),
      _Bytes Function(_Handle, _Bytes, double, _Bytes, int)
    >('edgeuq_bridge_call');
final _destroy = _library.lookup<NativeFinalizerFunction>('edgeuq_bridge_destroy');

/// A call's name comes first in the input, and its data after this many bytes.
const _nameBytes = 16;

final class Bridge implements Finalizable {
  /// It frees a screener that was never closed.
  static final _finalizer = NativeFinalizer(_destroy);
  final _handle = _create();

  Bridge() {
    _finalizer.attach(this, _handle, detach: this);
  }

  String call(String name, double number, TypedData data) {
    final size = data.lengthInBytes;
    final input = _input(_handle, _nameBytes + size);
    if (input == nullptr) throw const OutOfMemoryError();
    input.asTypedList(_nameBytes + size)
      ..setAll(0, [...name.codeUnits, 0])
      ..setAll(_nameBytes, Uint8List.sublistView(data));
    final reply = _call(_handle, input, number, input + _nameBytes, size);
    var length = 0;
    while (reply[length] != 0) {
      length++;
    }
    return utf8.decode(reply.asTypedList(length));
  }

  void close() {
    _finalizer.detach(this);
    _destroy.asFunction<void Function(_Handle)>()(_handle);
  }
}
