Pod::Spec.new do |s|
  s.name = "react-native-edgeuq"
  s.version = "0.0.0-source"
  s.summary = "Respiratory sound screening that knows when it cannot tell"
  s.license = { :type => "Apache-2.0", :file => "LICENSE" }
  s.authors = "edgeuq"
  s.homepage = "file://#{__dir__}/README.md"
  s.source = { :path => "." }
  s.platforms = { :ios => min_ios_version_supported }
  s.source_files = "cpp/*.{h,c,cpp}", "ios/*.mm"
  s.private_header_files = "cpp/*.h"
  # A debug build would otherwise be many times slower.
  s.compiler_flags = "-O2"
  install_modules_dependencies(s)
end
