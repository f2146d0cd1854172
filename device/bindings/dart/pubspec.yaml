name: edgeuq
description: Respiratory sound screening that knows when it cannot tell.
version: 0.0.0-source
publish_to: none

environment:
  sdk: ^3.5.0

flutter:
  plugin:
    platforms:
      android:
        ffiPlugin: true
      ios:
        ffiPlugin: true
