Pod::Spec.new do |s|
  s.name = "edgeuq"
  s.version = "0.0.0-source"
  s.summary = "Respiratory sound screening that knows when it cannot tell"
  s.license = { :type => "Apache-2.0", :file => "../LICENSE" }
  s.authors = "edgeuq"
  s.homepage = "file://#{__dir__}/../README.md"
  s.source = { :path => "." }
  s.platform = :ios, "13.0"
  s.source_files = "Classes/*"
  # A debug build would otherwise be many times slower.
  s.compiler_flags = "-O2"
  s.dependency "Flutter"
end
