rollscope_library(schema
  SOURCES binding.cpp checker.cpp condition.cpp condition_text.cpp field.cpp numbers.cpp
    spelling.cpp untyped_fields.cpp vocabulary.cpp
  PUBLIC rollscope::formats)
