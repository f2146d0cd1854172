/// Respiratory sound screening that knows when it cannot tell.
library;

export 'src/answers.dart';
export 'src/screener.dart';
